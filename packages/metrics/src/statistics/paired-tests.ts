import { rejectInput } from "../errors.ts";
import { normalTails, studentTails } from "./distributions.ts";
import { checkNumbers, meanAndDeviation } from "./summary.ts";

export interface TestResult {
  statistic: number;
  /** Two-sided. */
  pValue: number;
}

function differences(first: ArrayLike<number>, second: ArrayLike<number>): Float64Array {
  checkNumbers(first);
  checkNumbers(second);
  if (first.length !== second.length) {
    rejectInput(`The lists have different lengths: ${first.length} and ${second.length} scores.`);
  }
  return Float64Array.from(first, (value, i) => value - second[i]!);
}

/**
 * The paired t-test, as SciPy's `ttest_rel`. Equal lists give a p-value of 1, where SciPy gives NaN.
 *
 * @example
 * pairedTTest([3, 5, 7], [2, 3, 4]).pValue; // 0.074…
 */
export function pairedTTest(
  first: ArrayLike<number>,
  second: ArrayLike<number>,
): TestResult & { degreesOfFreedom: number } {
  const { mean, deviation, count } = meanAndDeviation(differences(first, second));
  if (count < 2) rejectInput("A t-test needs at least two pairs of scores.");
  const statistic = mean === 0 ? 0 : mean / (deviation / Math.sqrt(count));
  return { statistic, pValue: studentTails(statistic, count - 1), degreesOfFreedom: count - 1 };
}

/** The chance that ranks given random signs have a positive sum of `limit` or less. Ranks can end in a half. */
function exactTail(ranks: readonly number[], limit: number): number {
  const chances = new Float64Array(2 * limit + 1);
  chances[0] = 1;
  for (const rank of ranks) {
    for (let sum = 2 * limit; sum >= 0; sum--)
      chances[sum] = (chances[sum]! + (chances[sum - 2 * rank] ?? 0)) / 2;
  }
  return chances.reduce((sum, chance) => sum + chance);
}

/**
 * The Wilcoxon signed-rank test, as SciPy's `wilcoxon` with its defaults: equal pairs are dropped, and the
 * p-value is exact up to 50 pairs (13 if there are ties or equal pairs). Equal lists give a p-value of 1.
 *
 * @example
 * wilcoxon([3, 5, 7], [2, 3, 4]); // { statistic: 0, pValue: 0.25 }
 */
export function wilcoxon(first: ArrayLike<number>, second: ArrayLike<number>): TestResult {
  const changes = differences(first, second)
    .filter((change) => change !== 0)
    .sort((a, b) => Math.abs(a) - Math.abs(b));
  const count = changes.length;
  if (count === 0) return { statistic: 0, pValue: 1 };
  const ranks: number[] = [];
  let positive = 0;
  let ties = 0;
  for (let start = 0, end = 0; start < count; start = end) {
    while (end < count && Math.abs(changes[end]!) === Math.abs(changes[start]!)) end++;
    const rank = (start + end + 1) / 2;
    for (let i = start; i < end; i++) {
      ranks.push(rank);
      if (changes[i]! > 0) positive += rank;
    }
    ties += (end - start) ** 3 - (end - start);
  }
  const total = (count * (count + 1)) / 2;
  const statistic = Math.min(positive, total - positive);
  if (first.length <= (ties === 0 && count === first.length ? 50 : 13)) {
    return { statistic, pValue: Math.min(1, 2 * exactTail(ranks, statistic)) };
  }
  const deviation = Math.sqrt((2 * total * (2 * count + 1) - ties / 2) / 24);
  return { statistic, pValue: normalTails((statistic - total / 2) / deviation) };
}
