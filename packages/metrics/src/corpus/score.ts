import type { Metric, References, Score } from "../metric.ts";
import { Accumulator } from "./accumulator.ts";
import { checkCorpus } from "./check.ts";

/** Adds a whole corpus to an accumulator, and gives the accumulator back. */
export function addCorpus<Total extends Accumulator>(
  total: Total,
  hypotheses: readonly string[],
  references: readonly References[],
): Total {
  checkCorpus(hypotheses, references);
  for (let i = 0; i < hypotheses.length; i++) total.add(hypotheses[i]!, references[i]!);
  return total;
}

/**
 * Scores a corpus with any metric.
 *
 * @example
 * corpusScore(terMetric(), ["a b"], ["a c"]).score; // 50
 */
export function corpusScore<Details extends object>(
  metric: Metric<Details>,
  hypotheses: readonly string[],
  references: readonly References[],
): Score & Details {
  return addCorpus(new Accumulator(metric), hypotheses, references).result();
}

/**
 * Scores one sentence with any metric.
 *
 * @example
 * sentenceScore(werMetric(), "a b", ["a c", "x y"]).score; // 0.5
 */
export function sentenceScore<Details extends object>(
  metric: Metric<Details>,
  hypothesis: string,
  references: References,
): Score & Details {
  return corpusScore(metric.forSentences?.() ?? metric, [hypothesis], [references]);
}
