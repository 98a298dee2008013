import { DabiraError } from "@dabira/core";
import { corpusScore, type Metric, type References, type Score } from "@dabira/metrics";
import { type DetectionScore, detectionRates } from "../detection.ts";
import { alignToNearest, MAX_ALIGNED_LENGTH } from "../words/align.ts";
import { isTajik, type Word } from "../words/split.ts";
import { hasEzafe } from "./detect.ts";

const countEzafes = (words: readonly Word[]): number => words.filter((word) => hasEzafe(word.letters)).length;

/**
 * Ezafe F1 as a metric of `@dabira/metrics`, for streaming, categories and resampling.
 *
 * @example
 * bootstrapInterval(measureSegments(ezafeMetric(), hypotheses, references));
 */
export function ezafeMetric(): Metric<DetectionScore> {
  const rates = (statistics: Float64Array) => detectionRates(statistics[0]!, statistics[1]!, statistics[2]!);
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
): Score & DetectionScore {
  return corpusScore(ezafeMetric(), hypotheses, references);
}
