import { rejectInput } from "../errors.ts";

export interface Summary {
  mean: number;
  /** The sample standard deviation (divided by n − 1); 0 for a single value. */
  deviation: number;
  count: number;
}

/** Throws unless `values` is one or more finite numbers. */
export function checkNumbers(values: ArrayLike<number>): void {
  if (!values?.length) rejectInput("Expected a list of scores, with at least one in it.");
  for (let i = 0; i < values.length; i++) {
    if (!Number.isFinite(values[i])) rejectInput(`Score ${i + 1} must be a finite number, not ${values[i]}.`);
  }
}

/**
 * The mean and deviation of scores, such as those of runs with different seeds.
 *
 * @example
 * meanAndDeviation([80, 82, 84]); // { mean: 82, deviation: 2, count: 3 }
 */
export function meanAndDeviation(values: ArrayLike<number>): Summary {
  checkNumbers(values);
  const count = values.length;
  let sum = 0;
  for (let i = 0; i < count; i++) sum += values[i]!;
  const mean = sum / count;
  let squares = 0;
  for (let i = 0; i < count; i++) squares += (values[i]! - mean) ** 2;
  return { mean, deviation: count > 1 ? Math.sqrt(squares / (count - 1)) : 0, count };
}
