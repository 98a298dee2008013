import { figureHtml, htmlPage, paragraphHtml, type Table, tableHtml, tableText } from "@dabira/corpus/tables";
import type { FinishedRun, Run } from "../experiment/run-file.ts";
import { baselineTable, pairTable } from "./comparisons.ts";
import { figuresOf } from "./figures.ts";
import { type Group, groupRuns } from "./groups.ts";
import {
  categoryTable,
  costTable,
  failureTable,
  intervalTable,
  notesOf,
  scoreTable,
  unrankedTables,
} from "./tables.ts";

const hasRows = ({ rows }: Table): boolean => rows.length > 0;

/** Each maker's table for each direction. */
const tablesOf = (runs: readonly Run[], ...makers: ((groups: Group[]) => Table)[]): Table[] =>
  makers.flatMap((make) => [...groupRuns(runs).values()].map(make)).filter(hasRows);

/** The ranked systems, and then the others. */
export const scoreTables = (runs: readonly Run[]): Table[] => [
  ...tablesOf(runs, scoreTable),
  ...unrankedTables(runs),
];

/** Costs, categories, intervals and paired tests. */
export const detailTables = (runs: readonly Run[], baseline: string): Table[] =>
  tablesOf(
    runs,
    costTable,
    categoryTable,
    intervalTable,
    (groups) => baselineTable(groups, baseline),
    pairTable,
  );

function methodOf({ rows, folded, scores }: FinishedRun, machines: readonly string[]): string[] {
  return [
    `A run has ${rows.train} training, ${rows.dev} dev and ${rows.test} test rows.${folded ? " Outputs and references are folded to lower-case letters, except for strict chrF++." : ""}`,
    "Figures are means over the runs, with ± their standard deviation. An interval is the mean of the runs' bootstrap intervals over rows.",
    "Latency is for one row at a time. An outside command's time includes its start-up.",
    `Measured on: ${machines.join("; ")}.`,
    ...Object.values(scores).map(({ name, signature }) => `${name}: ${signature}`),
  ];
}

/**
 * The tables and figures of these runs, as one HTML page that needs no other file.
 *
 * @example
 * await writeFile("report.html", htmlReport(await readRuns("runs/arabov"), { baseline: "neural" }));
 */
export function htmlReport(runs: readonly Run[], { baseline = "" }: { baseline?: string } = {}): string {
  const finished = runs.filter((run) => run.status === "finished");
  const method = finished[0]
    ? methodOf(finished[0], [...new Set(finished.map(({ machine }) => machine))])
    : ["No run has finished."];
  return htmlPage("Benchmark", [
    ...scoreTables(runs).map((table) => tableHtml(table)),
    ...notesOf(runs).map(paragraphHtml),
    ...[failureTable(runs)].filter(hasRows).map((table) => tableHtml(table, false)),
    ...figuresOf(runs).map(({ title, caption, svg }) => `<h2>${title}</h2>\n${figureHtml(svg, caption)}`),
    ...detailTables(runs, baseline).map((table) => tableHtml(table)),
    "<h2>Method</h2>",
    ...method.map(paragraphHtml),
  ]);
}

/**
 * The scores, notes and failures as plain text.
 *
 * @example
 * console.log(textReport(await readRuns("runs/arabov")));
 */
export function textReport(runs: readonly Run[]): string {
  return [
    ...scoreTables(runs).map((table) => tableText(table)),
    notesOf(runs).join("\n"),
    ...[failureTable(runs)].filter(hasRows).map((table) => tableText(table, false)),
  ]
    .filter(Boolean)
    .join("\n\n");
}
