import type { Table } from "@dabira/corpus/tables";
import {
  formatScore,
  type Metric,
  measureSegments,
  pairedBootstrap,
  pairedTTest,
  wilcoxon,
} from "@dabira/metrics";
import type { FinishedRun } from "../experiment/run-file.ts";
import { chance } from "../scorecard/format.ts";
import { directionName, type Group } from "./groups.ts";
import { NONE } from "./tables.ts";

type Rows = FinishedRun["byRow"];

/**
 * Two systems' figures on the same rows. The test sets of different seeds overlap, and would count rows twice,
 * so only the first seed that they share is taken, with all its folds.
 */
function paired(first: Group, second: Group): [Rows, Rows] | undefined {
  const shared = first.runs.flatMap((run) => {
    const other = second.runs.find(({ seed, fold }) => seed === run.seed && fold === run.fold);
    return other?.rows.test === run.rows.test ? [[run, other] as const] : [];
  });
  const pairs = shared.filter(([run]) => run.seed === shared[0]![0].seed);
  const pooled = (side: 0 | 1): Rows => ({
    chrf: pairs.flatMap((pair) => pair[side].byRow.chrf),
    edits: pairs.flatMap((pair) => pair[side].byRow.edits),
  });
  return pooled(0).chrf.length > 1 ? [pooled(0), pooled(1)] : undefined;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const signed = (value: number): string => (value > 0 ? "+" : "") + formatScore(value, 2);

const tests = (a: readonly number[], b: readonly number[]): string[] =>
  [wilcoxon(a, b), pairedTTest(a, b)].map(({ pValue }) => chance(pValue));

/** Resampling takes a metric, and run files hold no text. This one's "text" is a row's figure. */
const MEAN: Metric = {
  name: "mean",
  higherIsBetter: false,
  settings: {},
  width: 2,
  measure: ([figure], statistics) => statistics.set([Number(figure), 1]),
  score: ([total, count]) => total! / count!,
};

function toSegments(figures: readonly number[]) {
  const texts = figures.map(String);
  return measureSegments(MEAN, texts, texts);
}

/**
 * Each system's character errors against those of `baseline`, with paired tests.
 *
 * @example
 * const { header, rows } = baselineTable(groupRuns(runs).get("tg"), "neural");
 */
export function baselineTable(groups: readonly Group[], baseline: string): Table {
  const base = groups.find(({ system }) => system === baseline);
  const rows = groups.flatMap((group) => {
    const both = base && group !== base && paired(group, base);
    if (!both) return [];
    const [own, other] = [both[0].edits, both[1].edits];
    const { difference, low, high, pValue } = pairedBootstrap(toSegments(other), toSegments(own));
    const ratio = sum(other) > 0 ? formatScore(sum(own) / sum(other), 2) : NONE;
    const range = `${signed(low)} to ${signed(high)}`;
    return [
      [
        group.system,
        String(own.length),
        ratio,
        signed(difference),
        range,
        chance(pValue),
        ...tests(own, other),
      ],
    ];
  });
  return {
    title: `Character errors against ${baseline}, ${directionName(groups[0]!.to)}`,
    header: [
      "system",
      "rows",
      "times as many",
      "more a row",
      "95% interval",
      "p bootstrap",
      "p Wilcoxon",
      "p t-test",
    ],
    rows,
  };
}

/** Every pair of systems, on their rows' chrF++. */
export function pairTable(groups: readonly Group[]): Table {
  const rows = groups.flatMap((first, at) =>
    groups.slice(at + 1).flatMap((second) => {
      const both = paired(first, second);
      if (!both) return [];
      const [a, b] = [both[0].chrf, both[1].chrf];
      return [
        [
          `${first.system} − ${second.system}`,
          String(a.length),
          signed((sum(a) - sum(b)) / a.length),
          ...tests(a, b),
        ],
      ];
    }),
  );
  return {
    title: `Paired tests of each row's chrF++, ${directionName(groups[0]!.to)}`,
    header: ["systems", "rows", "mean difference", "p Wilcoxon", "p t-test"],
    rows,
    note: "On the first seed that both have. The p-values are not corrected for their number.",
  };
}
