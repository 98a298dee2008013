import { DabiraError } from "@dabira/core";
import { corpusScore, type Metric, type Score } from "@dabira/metrics";
import { type DetectionScore, detectionRates } from "../detection.ts";
import { MAX_ALIGNED_LENGTH } from "../words/align.ts";
import { matchPhonemes, readPhonemes } from "../words/phonemes.ts";
import { hasEzafe } from "./detect.ts";

export interface LabelledEzafeScore extends DetectionScore {
  /** Words in the phonemes. */
  words: number;
  /** Those that were found in the hypotheses. The rest count neither way. */
  scoredWords: number;
}

const labelledEzafe: Metric<LabelledEzafeScore> = {
  name: "Ezafe F1",
  higherIsBetter: true,
  settings: { script: "tg", labels: "ge2pe" },
  width: 5,
  maxLength: MAX_ALIGNED_LENGTH,
  score: (statistics) => labelledEzafe.details!(statistics).f1,
  details([correct, predicted, expected, words, scoredWords]) {
    if (!scoredWords) {
      throw new DabiraError(
        "INVALID_INPUT",
        "No word of the phonemes was found in the hypotheses. Are they Tajik?",
      );
    }
    return { ...detectionRates(correct!, predicted!, expected!), words: words!, scoredWords };
  },
  measure([text, phonemes], statistics) {
    const labels = readPhonemes(phonemes!);
    statistics.fill(0);
    statistics[3] = labels.length;
    for (const { hypothesis, reference } of matchPhonemes(text!, labels)) {
      const [predicted, expected] = [hasEzafe(hypothesis.at(-1)!.tajik), reference.at(-1)!.ezafe];
      statistics[0]! += Number(predicted && expected);
      statistics[1]! += Number(predicted);
      statistics[2]! += Number(expected);
      // Only the end of a group is a word's end on both sides.
      statistics[4]!++;
    }
  },
};

/**
 * Scores the ezafe in Tajik output against phonemes in GE2PE's notation, where a trailing 1 marks it. Words are
 * matched by their consonants, so that Iranian vowels do not matter.
 *
 * @example
 * ezafeScoreFromPhonemes(["китоби ман"], ["ketabe1 m/n"]); // { f1: 100, words: 2, scoredWords: 2, … }
 */
export function ezafeScoreFromPhonemes(
  hypotheses: readonly string[],
  phonemes: readonly string[],
): Score & LabelledEzafeScore {
  return corpusScore(labelledEzafe, hypotheses, phonemes);
}
