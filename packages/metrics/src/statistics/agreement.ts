import { measureSegments } from "../corpus/segments.ts";
import { rejectInput } from "../errors.ts";
import type { Metric } from "../metric.ts";
import { meanAndDeviation } from "./summary.ts";

export interface Agreement {
  first: string;
  second: string;
  /** Of the sentence scores. */
  mean: number;
  /** The sample variance of the sentence scores. */
  variance: number;
}

/**
 * How alike each two versions of the same segments are. Metrics are not symmetric, so a segment's score
 * is the mean of both directions.
 *
 * @example
 * pairwiseAgreement(werMetric(), { one: ["a b"], two: ["a c"] }); // [{ first: "one", second: "two", mean: 0.5, variance: 0 }]
 */
export function pairwiseAgreement(
  metric: Metric,
  versions: Readonly<Record<string, readonly string[]>>,
): Agreement[] {
  const entries = Object.entries(versions ?? {});
  if (entries.length < 2) rejectInput("Agreement needs at least two versions of the segments.");
  return entries.flatMap(([first, firstTexts], index) =>
    entries.slice(index + 1).map(([second, secondTexts]) => {
      const forward = measureSegments(metric, firstTexts, secondTexts).sentenceScores();
      const backward = measureSegments(metric, secondTexts, firstTexts).sentenceScores();
      const { mean, deviation } = meanAndDeviation(forward.map((score, i) => (score + backward[i]!) / 2));
      return { first, second, mean, variance: deviation ** 2 };
    }),
  );
}
