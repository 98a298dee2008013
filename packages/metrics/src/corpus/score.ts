import { type Metric, type References, resultOf, type Score } from "../metric.ts";
import { Accumulator } from "./accumulator.ts";
import { checkCorpus, pairedTexts } from "./check.ts";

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

/** About how many UTF-16 units are measured at once. More would not fit the processor's cache. */
const BATCH_LENGTH = 2000;

/**
 * The summed statistics of a corpus with one reference for each segment, or undefined for any other input.
 * Batches leave little to run for each segment, so there is little to compile: on a process's first call,
 * compiling is most of the time.
 */
function sumPairs(
  metric: Metric,
  hypotheses: readonly string[],
  references: readonly References[],
): Float64Array | undefined {
  const texts = pairedTexts(hypotheses, references, metric.maxLength);
  if (!texts) return undefined;
  const sums = new Float64Array(metric.width);
  const latest = new Float64Array(metric.width);
  for (let start = 0, end = 0; start < texts.length; start = end) {
    for (let length = 0; end < texts.length && length < BATCH_LENGTH; end += 2) {
      length += texts[end]!.length + texts[end + 1]!.length;
    }
    metric.measurePairs!(texts.slice(start, end), latest);
    for (let i = 0; i < sums.length; i++) sums[i]! += latest[i]!;
  }
  return sums;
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
  const sums = metric.measurePairs && sumPairs(metric, hypotheses, references);
  if (sums) return resultOf(metric, sums, 1);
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
