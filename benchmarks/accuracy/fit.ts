import type { Calibration } from "@dabira/rules/internal";

/** Moves one setting at a time by its step, for as long as that gains more than `least`. */
export async function climb<T extends Record<keyof T, number>>(
  start: T,
  steps: T,
  least: number,
  measure: (settings: T) => Promise<number> | number,
): Promise<T> {
  let [best, top] = [start, await measure(start)];
  for (let before = -Infinity; top > before; ) {
    before = top;
    for (const name of Object.keys(steps) as (keyof T)[]) {
      for (const sign of [1, -1]) {
        const tried = { ...best, [name]: Number((best[name] + sign * steps[name]).toFixed(2)) };
        const value = await measure(tried);
        if (value <= top + least) continue;
        [best, top] = [tried, value];
        break;
      }
    }
  }
  console.error(JSON.stringify(best), top.toFixed(3));
  return best;
}

export const logit = (chance: number): number => Math.log(chance / (1 - chance));

/** The calibration that best explains which words were right, from each one's log odds and cost. */
export function fitCalibration(
  words: readonly { odds: number; cost: number; isRight: boolean }[],
): Promise<Calibration> {
  return climb({ slope: 1, bias: 0, cost: 0 }, { slope: 0.02, bias: 0.05, cost: 0.02 }, 0, (tried) => {
    let likelihood = 0;
    for (const { odds, cost, isRight } of words) {
      const calibrated = tried.slope * odds + tried.bias - tried.cost * cost;
      likelihood -= Math.log1p(Math.exp(isRight ? -calibrated : calibrated));
    }
    return likelihood / words.length;
  });
}
