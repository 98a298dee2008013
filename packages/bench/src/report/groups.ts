import { meanAndDeviation } from "@dabira/metrics";
import type { FinishedRun, Run } from "../experiment/run-file.ts";

/** The finished runs of one system in one direction, by seed and fold. */
export interface Group {
  system: string;
  to: string;
  runs: FinishedRun[];
}

export type Measure = (run: FinishedRun) => number | undefined;

export const chrfOf: Measure = (run) => run.scores["chrf++"]!.score;

/**
 * The mean and deviation of what the runs have measured, if any has.
 *
 * @example
 * meanOf(group, (run) => run.cost.rowCpuMs)?.mean;
 */
export function meanOf(
  { runs }: Pick<Group, "runs">,
  measure: Measure,
): ReturnType<typeof meanAndDeviation> | undefined {
  const values = runs.flatMap((run) => measure(run) ?? []);
  return values.length > 0 ? meanAndDeviation(values) : undefined;
}

/**
 * For each direction, its systems from the best chrF++ to the worst. Those that were trained on the test rows
 * are kept apart from the rest, since their scores measure memory.
 *
 * @example
 * for (const [to, groups] of groupRuns(await readRuns("runs/arabov"))) console.log(to, groups[0].system);
 */
export function groupRuns(runs: readonly Run[], { sawTestRows = false } = {}): Map<string, Group[]> {
  const directions = new Map<string, Group[]>();
  const ordered = runs.toSorted(
    (a, b) => a.to.localeCompare(b.to, "en") || a.seed - b.seed || (a.fold ?? 0) - (b.fold ?? 0),
  );
  for (const run of ordered) {
    if (run.status !== "finished" || !!run.sawTestRows !== sawTestRows) continue;
    const groups = directions.get(run.to) ?? [];
    const group = groups.find(({ system }) => system === run.system);
    if (group) group.runs.push(run);
    else directions.set(run.to, [...groups, { system: run.system, to: run.to, runs: [run] }]);
  }
  const score = (group: Group): number => meanOf(group, chrfOf)!.mean;
  for (const groups of directions.values())
    groups.sort((a, b) => score(b) - score(a) || a.system.localeCompare(b.system, "en"));
  return directions;
}

export const directionName = (to: string): string =>
  `to ${to === "fa" ? "Farsi" : to === "tg" ? "Tajik" : to}`;

/** The categories of a direction, largest first. */
export function categoriesOf(groups: readonly Group[]): string[] {
  const all = groups.flatMap(({ runs }) => runs.flatMap((run) => run.categories));
  return [...new Set(all.sort((a, b) => b.rows - a.rows).map(({ name }) => name))];
}

export const chrfIn =
  (category: string): Measure =>
  (run) =>
    run.categories.find(({ name }) => name === category)?.scores["chrf++"];
