import { rejectInput } from "../errors.ts";

/** Systems from best to worst. An inner array holds systems that are tied. */
export type Ranking = readonly (string | readonly string[])[];

/**
 * The HarfoSokhan paper's top-rank frequency: for each system, the percentage of rankings that put it in
 * the first `k` places. Tied systems all take the best of the places they share.
 *
 * @example
 * topRankFrequency([["a", "b"], ["b", "a"], ["a", "b"], ["a", "b"]], 1).get("a"); // 75
 */
export function topRankFrequency(rankings: readonly Ranking[], k: number): Map<string, number> {
  if (!Number.isInteger(k) || k < 1) rejectInput(`k must be a whole number of 1 or more, not ${k}.`);
  if (!Array.isArray(rankings) || rankings.length === 0) rejectInput("There are no rankings to count.");
  const counts = new Map<string, number>();
  for (const [index, ranking] of rankings.entries()) {
    const systems: string[] = Array.isArray(ranking) ? ranking.flat() : [];
    if (systems.length === 0 || systems.some((system) => typeof system !== "string")) {
      rejectInput(`Ranking ${index + 1} must be an array of system names, best first.`);
    }
    if (new Set(systems).size < systems.length) rejectInput(`Ranking ${index + 1} names a system twice.`);
    let place = 1;
    for (const entry of ranking) {
      const tied: string[] = [entry].flat();
      for (const system of tied) counts.set(system, (counts.get(system) ?? 0) + (place <= k ? 1 : 0));
      place += tied.length;
    }
  }
  return new Map([...counts].map(([system, count]) => [system, (100 * count) / rankings.length]));
}
