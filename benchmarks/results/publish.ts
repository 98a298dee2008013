// Rewrites benchmarks/results/report.md, and the tables and plots of docs/benchmark.md, from the run files:
// node scripts/run-ts.mjs benchmarks/results/publish.ts, from the repository's root.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { type Run, readConfig, readRuns } from "@dabira/bench/experiment";
import { writeAside } from "@dabira/core/node";
import type { Table } from "@dabira/corpus/tables";
import { formatScore } from "@dabira/metrics";
import { baselineTable } from "../../packages/bench/src/report/comparisons.ts";
import { figuresOf } from "../../packages/bench/src/report/figures.ts";
import {
  directionName,
  type Group,
  groupRuns,
  type Measure,
  meanOf,
} from "../../packages/bench/src/report/groups.ts";
import { detailTables, scoreTables } from "../../packages/bench/src/report/pages.ts";
import { notesOf, scoreTable } from "../../packages/bench/src/report/tables.ts";
import { QUOTED, QUOTED_BLOG } from "./quoted.ts";

const PAGE = "docs/benchmark.md";
const REPORT = "benchmarks/results/report.md";

function markdown({ title, header, rows, note = "" }: Table): string[] {
  const lines = [header, header.map((_, at) => (at === 0 ? "---" : "--:")), ...rows];
  return [`**${title}**`, lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n"), note];
}

function cellOf({ header, rows }: Table, system: string, column: string): string | undefined {
  return rows.find(([name]) => name === system)?.[header.indexOf(column)];
}

/** One direction's main scores, and each system's character errors as a multiple of the baseline's. */
function summaryTable(groups: readonly Group[], baseline: string): Table {
  const [scores, errors] = [scoreTable(groups), baselineTable(groups, baseline)];
  const columns = ["chrF++", "95% interval", "strict chrF++", "edits a row"];
  return {
    title: `Converting ${directionName(groups[0]!.to)}`,
    header: ["system", ...columns, `errors, as a multiple of \`${baseline}\`'s`],
    rows: groups.map(({ system }) => [
      system,
      ...columns.map((column) => cellOf(scores, system, column)!),
      cellOf(errors, system, "times as many") ?? "1.00",
    ]),
  };
}

/** Formats the mean of a measure over one system's runs. */
function measurer(groups: readonly Group[], system: string): (measure: Measure, decimals: number) => string {
  const group = groups.find((group) => group.system === system);
  return (measure, decimals) => (group ? formatScore(meanOf(group, measure)!.mean, decimals) : "not run");
}

const inCategory =
  (category: string, id: string): Measure =>
  (run) =>
    run.categories.find(({ name }) => name === category)?.scores[id];

function quotedTable(to: string, groups: readonly Group[] = []): Table {
  const rows = Object.entries(QUOTED[to]!).map(([system, { arabov, parstranslit, shahnameh }]) => {
    const measured = measurer(groups, system);
    return [
      system,
      ...(arabov ? [measured((run) => run.strict, 1), arabov.toFixed(1)] : ["", ""]),
      ...(parstranslit
        ? [measured((run) => run.scores["chrf++"]!.score, 1), parstranslit.toFixed(1)]
        : ["", ""]),
      ...(shahnameh
        ? [measured(inCategory("epic", "mean-edit-distance"), 2), shahnameh.toFixed(2)]
        : ["", ""]),
    ];
  });
  const columns = {
    "strict chrF++": "Arabov",
    "folded chrF++": "ParsTranslit",
    "edits an epic line": "Shahnameh",
  };
  const header = Object.entries(columns).flatMap(([what, paper]) => [
    `measured: ${what}`,
    `quoted: ${paper}`,
  ]);
  return { title: `Beside the papers, ${directionName(to)}`, header: ["system", ...header], rows };
}

/** Shows how near our run of the recipe comes to its authors'. */
function blogTable(runs: readonly Run[]): Table {
  const rows = [...groupRuns(runs)].map(([to, groups]) => {
    const measured = ["neural", "parstranslit"].map((system) =>
      measurer(groups, system)(inCategory("blog", "chrf++"), 1),
    );
    return [to === "fa" ? "Farsi" : "Tajik", ...measured, QUOTED_BLOG[to]!.toFixed(1)];
  });
  return {
    title: "Folded chrF++ on the blog, which the paper tests on too, with its own split",
    header: ["to", "measured: neural", "measured: parstranslit", "quoted: ParsTranslit"],
    rows,
  };
}

/** Says which of the config's systems have no run yet. */
async function missing(name: string, runs: readonly Run[]): Promise<string[]> {
  const { systems = [] } = await readConfig(`benchmarks/results/${name}.json`);
  const lacking = systems.flatMap((entry) => {
    const { name, use, to = ["fa", "tg"] } = typeof entry === "string" ? { use: entry } : entry;
    const left = to.filter(
      (to) => !runs.some((run) => run.status === "finished" && run.system === (name ?? use) && run.to === to),
    );
    return left.length === 0
      ? []
      : `\`${name ?? use}\`${left.length < to.length ? ` (\`--to ${left}\`)` : ""}`;
  });
  return lacking.length > 0 ? [`Not run yet: ${lacking.join(", ")}.`] : [];
}

/** A benchmark's runs, with its plots written to docs/plots. */
async function open(name: string) {
  const runs = await readRuns(`benchmarks/results/${name}`);
  const { baseline = "" } = await readConfig(`benchmarks/results/${name}.json`);
  const figures = figuresOf(runs);
  for (const figure of figures) await writeAside(`docs/plots/${name}-${figure.name}.svg`, `${figure.svg}\n`);
  /** `docs` is the path of that folder from the page that shows them. */
  const plots = (docs: string, only?: string): string[] =>
    figures
      .filter((figure) => figure.name === (only ?? figure.name))
      .flatMap((figure) => [`![${figure.title}](${docs}plots/${name}-${figure.name}.svg)`, figure.caption]);
  const machines = new Set(runs.flatMap((run) => (run.status === "finished" ? run.machine : [])));
  const everything = [
    `Measured on: ${[...machines].join("; ")}.`,
    ...(await missing(name, runs)),
    ...scoreTables(runs).flatMap(markdown),
    notesOf(runs)
      .map((note) => `- ${note}`)
      .join("\n"),
    ...plots("../../docs/"),
    ...detailTables(runs, baseline).flatMap(markdown),
  ];
  return { runs, baseline, plots, everything };
}

const [heldOut, sweep] = [await open("held-out"), await open("arabov")];
const paragraphs = (parts: readonly string[]): string => parts.filter(Boolean).join("\n\n");

const sections: Record<string, string[]> = {
  "held-out": [
    ...[...groupRuns(heldOut.runs).values()].flatMap((groups) =>
      markdown(summaryTable(groups, heldOut.baseline)),
    ),
    ...heldOut.plots("", "categories"),
  ],
  blog: markdown(blogTable(heldOut.runs)),
  budget: sweep.plots("", "scores"),
};
const page = (await readFile(PAGE, "utf8")).replace(
  /(<!-- generated: ([\w-]+) -->).*?(<!-- end -->)/gs,
  (_, start: string, name: string, end: string) => paragraphs([start, ...sections[name]!, end]),
);
await writeAside(PAGE, page);

const report = paragraphs([
  "# Benchmark report",
  "`publish.ts` writes this page from the run files beside it. [The benchmark's guide](../../docs/benchmark.md) gives the method, and explains the columns.",
  "Engines ran on one thread of `onnxruntime-node` while the machine did other work, so read the CPU times rather than the wall times.",
  "## On the held-out test set",
  ...heldOut.everything,
  "## Under one training budget",
  ...sweep.everything,
  "## Beside the papers",
  "The quoted figures come from other rows and longer training. They show the order of the systems, and are not the same test. Arabov's rule baseline stands beside `table`, although its rules differ.",
  ...Object.keys(QUOTED).flatMap((to) => markdown(quotedTable(to, groupRuns(sweep.runs).get(to)))),
]);
await writeAside(REPORT, `${report}\n`);
execFileSync("node_modules/.bin/biome", ["format", "--write", PAGE, REPORT], { stdio: "inherit" });
