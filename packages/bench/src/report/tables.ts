import type { Table } from "@dabira/corpus/tables";
import { formatScore } from "@dabira/metrics";
import { idOf, type Run } from "../experiment/run-file.ts";
import {
  categoriesOf,
  chrfIn,
  directionName,
  type Group,
  groupRuns,
  type Measure,
  meanOf,
} from "./groups.ts";

/** Each score's heading, and its decimals. */
const SCORES = {
  "chrf++": ["chrF++", 1],
  bleu: ["BLEU", 1],
  ter: ["TER", 1],
  "normalized-cer": ["CER", 3],
  "mean-edit-distance": ["edits a row", 2],
  wer: ["WER", 3],
  "exact-match": ["accuracy %", 1],
} as const;

export const NONE = "–";

function mean(group: Group, measure: Measure, decimals: number, unit = 1): string {
  const summary = meanOf(group, measure);
  return summary ? formatScore(summary.mean / unit, decimals) : NONE;
}

function spread(group: Group, id: string, decimals: number): string {
  const summary = meanOf(group, (run) => run.scores[id]?.score);
  if (!summary) return NONE;
  const deviation = summary.count > 1 ? ` ± ${formatScore(summary.deviation, decimals)}` : "";
  return formatScore(summary.mean, decimals) + deviation;
}

/** The mean of the runs' bootstrap intervals. */
function interval(group: Group, id: string, decimals: number): string {
  const [low, high] = (["low", "high"] as const).map((end) =>
    mean(group, (run) => run.scores[id]?.[end], decimals),
  );
  return low === NONE ? NONE : `${low}–${high}`;
}

const titled = (what: string, groups: readonly Group[]): string => `${what}, ${directionName(groups[0]!.to)}`;

/**
 * The scores of one direction's systems.
 *
 * @example
 * const { header, rows } = scoreTable(groupRuns(runs).get("fa"));
 */
export function scoreTable(groups: readonly Group[]): Table {
  const { folded } = groups[0]!.runs[0]!;
  const columns = Object.entries(SCORES);
  return {
    title: titled(folded ? "Folded scores" : "Scores", groups),
    header: [
      "system",
      "runs",
      ...columns.map(([, [name]]): string => name).toSpliced(1, 0, "95% interval"),
      ...(folded ? ["strict chrF++"] : []),
    ],
    rows: groups.map((group) => [
      group.system,
      String(group.runs.length),
      ...columns
        .map(([id, [, decimals]]) => spread(group, id, decimals))
        .toSpliced(1, 0, interval(group, "chrf++", 1)),
      ...(folded ? [mean(group, (run) => run.strict, 1)] : []),
    ]),
  };
}

/** The scores of the systems that saw the test rows, in order of name. */
export function unrankedTables(runs: readonly Run[]): Table[] {
  return [...groupRuns(runs, { sawTestRows: true }).values()].map((groups) => ({
    ...scoreTable(groups.toSorted((a, b) => a.system.localeCompare(b.system, "en"))),
    title: titled("Not ranked", groups),
    note: "These systems were trained on some of the test rows, so their scores cannot be compared with any other.",
  }));
}

export function intervalTable(groups: readonly Group[]): Table {
  const columns = Object.entries(SCORES);
  return {
    title: titled("95% intervals", groups),
    header: ["system", ...columns.map(([, [name]]) => name)],
    rows: groups.map((group) => [
      group.system,
      ...columns.map(([id, [, decimals]]) => interval(group, id, decimals)),
    ]),
  };
}

/**
 * What one direction's systems cost to train and to run.
 *
 * @example
 * const { header, rows } = costTable(groupRuns(runs).get("fa"));
 */
export function costTable(groups: readonly Group[]): Table {
  const columns: [string, Measure, decimals: number, unit?: number][] = [
    ["million weights", (run) => run.training?.parameters, 1, 1e6],
    ["training s", (run) => run.training?.cpuSeconds, 0],
    ["steps", (run) => run.training?.steps, 0],
    ["training MB", (run) => run.training?.peakBytes, 0, 1e6],
    ["CPU ms a row", (run) => run.cost.rowCpuMs, 2],
    ["latency, CPU ms", (run) => run.cost.latencyCpuMs, 2],
    ["peak MB", (run) => run.cost.peakBytes, 0, 1e6],
    ["wall ms a row", (run) => run.cost.rowMs, 2],
    ["latency, wall ms", (run) => run.cost.latencyMs, 2],
  ];
  return {
    title: titled("Cost", groups),
    header: ["system", ...columns.map(([name]) => name)],
    rows: groups.map((group) => [group.system, ...columns.map(([, ...how]) => mean(group, ...how))]),
  };
}

export function categoryTable(groups: readonly Group[]): Table {
  const categories = categoriesOf(groups);
  return {
    title: titled("chrF++ by category", groups),
    header: ["category", ...groups.map(({ system }) => system)],
    rows: categories.map((name) => [name, ...groups.map((group) => mean(group, chrfIn(name), 1))]),
  };
}

export function failureTable(runs: readonly Run[]): Table {
  return {
    title: "Runs without scores",
    header: ["run", "status", "cause"],
    rows: runs.flatMap((run) => (run.status === "finished" ? [] : [[idOf(run), run.status, run.error]])),
  };
}

export function notesOf(runs: readonly Run[]): string[] {
  const notes = runs.flatMap((run) => {
    const replies = Object.entries((run.status === "finished" && run.badReplies) || {});
    const counts = replies.map(([reason, count]) => `${count} ${reason}`).join(", ");
    const gpu = run.status === "finished" && run.training?.gpu;
    return [
      run.note && `${run.system}: ${run.note}`,
      gpu && `${run.system}: Trained on a GPU (${gpu}), so its training seconds are wall time, not CPU time.`,
      counts && `${idOf(run)}: replies that were ${counts}.`,
    ];
  });
  return [...new Set(notes)].flatMap((note) => note || []);
}
