import { corpusScore, type Metric, type References, type Score } from "@dabira/metrics";
import { alignToNearest, MAX_ALIGNED_LENGTH } from "../words/align.ts";
import { classifyErrors, ERROR_KINDS, type ErrorKind } from "./classify.ts";

export interface ErrorBreakdown {
  /** Words in the references. */
  words: number;
  /** Words that are wrong, missing or added. Words that are wrongly split or joined count once. */
  errors: number;
  /** How many of the errors are of each kind. One can be of several kinds. */
  kinds: Record<ErrorKind, number>;
}

/**
 * {@link errorBreakdown} as a metric of `@dabira/metrics`, for streaming, categories and resampling.
 *
 * @example
 * scoreByCategory(errorBreakdownMetric(), hypotheses, references, categories);
 */
export function errorBreakdownMetric(): Metric<ErrorBreakdown> {
  return {
    name: "Errors per 100 words",
    higherIsBetter: false,
    settings: { punct: false },
    width: 2 + ERROR_KINDS.length,
    maxLength: MAX_ALIGNED_LENGTH,
    score: (statistics) => (100 * statistics[1]!) / Math.max(statistics[0]!, 1),
    details: (statistics) => ({
      words: statistics[0]!,
      errors: statistics[1]!,
      kinds: Object.fromEntries(
        ERROR_KINDS.map((kind, i) => [kind, statistics[2 + i]!]),
      ) as ErrorBreakdown["kinds"],
    }),
    measure(texts, statistics) {
      statistics.fill(0);
      for (const group of alignToNearest(texts)) {
        const kinds = classifyErrors(group);
        statistics[0]! += group.reference.length;
        if (kinds.length > 0) statistics[1]!++;
        for (const kind of kinds) statistics[2 + ERROR_KINDS.indexOf(kind)]!++;
      }
    },
  };
}

/**
 * Counts the wrong words of Tajik or Farsi output by kind. Punctuation is ignored, and `score` is errors for
 * each 100 words of the references.
 *
 * @example
 * errorBreakdown(["китоб ман"], ["Китоби ман"]).kinds; // { ezafe: 1, case: 1, shortVowel: 0, … }
 */
export function errorBreakdown(
  hypotheses: readonly string[],
  references: readonly References[],
): Score & ErrorBreakdown {
  return corpusScore(errorBreakdownMetric(), hypotheses, references);
}
