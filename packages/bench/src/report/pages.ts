import { escapeHtml, PAGE_STYLE, type Table, tableHtml } from "@dabira/corpus/internal";
import type { FinishedRun, Run } from "../experiment/run-file.ts";
import { table } from "../scorecard/format.ts";
import { baselineTable, pairTable } from "./comparisons.ts";
import { figuresOf } from "./figures.ts";
import { groupRuns } from "./groups.ts";
import { categoryTable, costTable, failureTable, intervalTable, notesOf, scoreTable } from "./tables.ts";

const STYLE = `${PAGE_STYLE}
body { max-width: 62rem }
td { white-space: nowrap }
.prose td { white-space: normal; text-align: left }
figure svg text { font-size: revert-layer; fill: revert-layer }`;

const hasRows = ({ rows }: Table): boolean => rows.length > 0;
const paragraph = (text: string): string => `<p>${escapeHtml(text)}</p>`;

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
  const directions = [...groupRuns(runs).values()];
  const finished = directions.flat().flatMap((group) => group.runs);
  const tables = (...makers: ((groups: (typeof directions)[number]) => Table)[]): string[] =>
    makers.flatMap((make) => directions.map(make).filter(hasRows).map(tableHtml));
  const method = finished[0]
    ? methodOf(finished[0], [...new Set(finished.map(({ machine }) => machine))])
    : ["No run has finished."];
  return [
    '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>Benchmark</title>\n<style>${STYLE}\n</style>\n<h1>Benchmark</h1>`,
    ...tables(scoreTable),
    ...notesOf(runs).map(paragraph),
    ...[failureTable(runs)]
      .filter(hasRows)
      .map((failures) => `<section class="prose">${tableHtml(failures)}</section>`),
    ...figuresOf(runs).map(
      ({ title, caption, svg }) =>
        `<h2>${title}</h2>\n<figure>${svg}<figcaption>${escapeHtml(caption)}</figcaption></figure>`,
    ),
    ...tables(
      costTable,
      categoryTable,
      intervalTable,
      (groups) => baselineTable(groups, baseline),
      pairTable,
    ),
    "<h2>Method</h2>",
    ...method.map(paragraph),
    "</html>\n",
  ].join("\n");
}

/**
 * The scores, notes and failures as plain text.
 *
 * @example
 * console.log(textReport(await readRuns("runs/arabov")));
 */
export function textReport(runs: readonly Run[]): string {
  const scores = [...groupRuns(runs).values()]
    .map(scoreTable)
    .map(({ title, header, rows }) => `${title}\n${table([header, ...rows])}`);
  const { title, rows } = failureTable(runs);
  return [...scores, notesOf(runs).join("\n"), rows.length > 0 && `${title}\n${table(rows, false)}`]
    .filter(Boolean)
    .join("\n\n");
}
