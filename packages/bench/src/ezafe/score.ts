import { DabiraError } from "@dabira/core";
import { corpusScore, type Metric, type References, type Score } from "@dabira/metrics";
import { alignToNearest, MAX_ALIGNED_LENGTH } from "../words/align.ts";
import { isTajik, type Word } from "../words/split.ts";
import { hasEzafe } from "./detect.ts";

export interface EzafeScore {
  /** From 0 to 100, as are `recall` and `f1`. */
  precision: number;
  recall: number;
  f1: number;
  /** Ezafes that both sides have. */
  correct: number;
  /** Ezafes in the hypotheses. */
  predicted: number;
  /** Ezafes in the references. */
  expected: number;
}

export function ezafeRates(correct: number, predicted: number, expected: number): EzafeScore {
  // With none to find, finding none is right.
  const share = (part: number, whole: number) =>
    whole > 0 ? (100 * part) / whole : predicted + expected > 0 ? 0 : 100;
  return {
    precision: share(correct, predicted),
    recall: share(correct, expected),
    f1: share(2 * correct, predicted + expected),
    correct,
    predicted,
    expected,
  };
}

const countEzafes = (words: readonly Word[]): number => words.filter((word) => hasEzafe(word.letters)).length;

/**
 * Ezafe F1 as a metric of `@dabira/metrics`, for streaming, categories and resampling.
 *
 * @example
 * bootstrapInterval(measureSegments(ezafeMetric(), hypotheses, references));
 */
export function ezafeMetric(): Metric<EzafeScore> {
  const rates = (statistics: Float64Array) => ezafeRates(statistics[0]!, statistics[1]!, statistics[2]!);
  return {
    name: "Ezafe F1",
    higherIsBetter: true,
    settings: { script: "tg" },
    width: 4,
    maxLength: MAX_ALIGNED_LENGTH,
    score: (statistics) => rates(statistics).f1,
    details(statistics) {
      if (statistics[3]! >= 0) return rates(statistics);
      throw new DabiraError(
        "INVALID_INPUT",
        "The ezafe is scored on Tajik, where it is always written, and most words of the references are not Tajik.",
      );
    },
    measure(texts, statistics) {
      // The last statistic is how far Tajik words outnumber the others.
      statistics.fill(0);
      for (const { hypothesis, reference } of alignToNearest(texts)) {
        const [predicted, expected] = [countEzafes(hypothesis), countEzafes(reference)];
        const atEnd = [countEzafes(hypothesis.slice(-1)), countEzafes(reference.slice(-1))] as const;
        statistics[0]! += Math.min(...atEnd) + Math.min(predicted - atEnd[0], expected - atEnd[1]);
        statistics[1]! += predicted;
        statistics[2]! += expected;
        for (const { letters } of reference) {
          if (/\p{L}/u.test(letters)) statistics[3]! += isTajik(letters) ? 1 : -1;
        }
      }
    },
  };
}

/**
 * Precision, recall and F1 of the ezafe in Tajik output. An ezafe is right if the reference has one on the same
 * word, however the rest of that word is spelt. `score` is the F1.
 *
 * @example
 * ezafeScore(["китоби хуб ман"], ["китоби хуби ман"]); // { precision: 100, recall: 50, … }
 */
export function ezafeScore(
  hypotheses: readonly string[],
  references: readonly References[],
): Score & EzafeScore {
  return corpusScore(ezafeMetric(), hypotheses, references);
}
