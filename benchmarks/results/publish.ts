// Rewrites the tables and plots of docs/benchmark.md from the run files:
// node scripts/run-ts.mjs benchmarks/results/publish.ts, from the repository's root.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import {
  baselineTable,
  costTable,
  figuresOf,
  type Group,
  groupRuns,
  type Measure,
  meanOf,
  notesOf,
  type Run,
  readConfig,
  readRuns,
  scoreTable,
} from "@dabira/bench/experiment";
import { writeAside } from "@dabira/core/node";
import type { Table } from "@dabira/corpus/internal";
import { formatScore } from "@dabira/metrics";
import { QUOTED, QUOTED_BLOG } from "./quoted.ts";

const PAGE = "docs/benchmark.md";
/** Wall times depend on what else the machine was doing, so the page leaves them to the run files. */
const WALL_COLUMNS = 2;

function markdown({ title, header, rows }: Table): string[] {
  const lines = [header, header.map((_, at) => (at === 0 ? "---" : "--:")), ...rows];
  return rows.length === 0
    ? []
    : [`**${title}**`, lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")];
}

function cpuTable(groups: readonly Group[]): Table {
  const { title, header, rows } = costTable(groups);
  return {
    title,
    header: header.slice(0, -WALL_COLUMNS),
    rows: rows.map((row) => row.slice(0, -WALL_COLUMNS)),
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
  return { title: `To ${to === "fa" ? "Farsi" : "Tajik"}`, header: ["system", ...header], rows };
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

async function plots(name: string, runs: readonly Run[], wanted: readonly string[]): Promise<string[]> {
  const figures = figuresOf(runs).filter((figure) => wanted.includes(figure.name));
  for (const figure of figures) await writeAside(`docs/plots/${name}-${figure.name}.svg`, `${figure.svg}\n`);
  return figures.flatMap((figure) => [
    `![${figure.title}](plots/${name}-${figure.name}.svg)`,
    `${figure.title}. ${figure.caption}`,
  ]);
}

const [sweep, heldOut] = [
  await readRuns("benchmarks/results/arabov"),
  await readRuns("benchmarks/results/held-out"),
];
const tables = (runs: readonly Run[], make: (groups: Group[]) => Table): string[] =>
  [...groupRuns(runs).values()].map(make).flatMap(markdown);
const notes = (runs: readonly Run[]): string =>
  notesOf(runs)
    .map((note) => `- ${note}`)
    .join("\n");
const machines = new Set(
  [...sweep, ...heldOut].flatMap((run) => (run.status === "finished" ? run.machine : [])),
);

const sections: Record<string, string[]> = {
  scores: [
    ...(await missing("arabov", sweep)),
    ...tables(sweep, scoreTable),
    notes(sweep),
    ...(await plots("arabov", sweep, ["scores", "categories", "curves"])),
    ...tables(sweep, (groups) => baselineTable(groups, "tagger")),
  ],
  cost: [
    `Measured on: ${[...machines].join("; ")}.`,
    ...tables(sweep, cpuTable),
    ...(await plots("arabov", sweep, ["cost"])),
  ],
  quoted: Object.keys(QUOTED).flatMap((to) => markdown(quotedTable(to, groupRuns(sweep).get(to)))),
  "held-out": [
    ...(await missing("held-out", heldOut)),
    ...tables(heldOut, scoreTable),
    notes(heldOut),
    ...tables(heldOut, (groups) => baselineTable(groups, "neural")),
    ...markdown(blogTable(heldOut)),
    ...(await plots(
      "held-out",
      heldOut,
      heldOut.some((run) => run.status === "finished" && run.training)
        ? ["categories", "curves"]
        : ["categories"],
    )),
  ],
};

const page = (await readFile(PAGE, "utf8")).replace(
  /(<!-- generated: ([\w-]+) -->).*?(<!-- end -->)/gs,
  (_, start: string, name: string, end: string) =>
    [start, ...sections[name]!.filter(Boolean), end].join("\n\n"),
);
await writeAside(PAGE, page);
execFileSync("node_modules/.bin/biome", ["format", "--write", PAGE], { stdio: "inherit" });
