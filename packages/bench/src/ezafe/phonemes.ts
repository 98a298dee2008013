import { DabiraError } from "@dabira/core";
import { corpusScore, type Metric, type Score } from "@dabira/metrics";
import { alignWords, MAX_ALIGNED_LENGTH } from "../words/align.ts";
import { isTajik, joinLetters, splitWords } from "../words/split.ts";
import { hasEzafe } from "./detect.ts";
import { type EzafeScore, ezafeRates } from "./score.ts";

export interface LabelledEzafeScore extends EzafeScore {
  /** Words in the phonemes. */
  words: number;
  /** Those that were found in the hypotheses. The rest count neither way. */
  scoredWords: number;
}

/** GE2PE's consonants in Tajik letters, but for those that one reading has and another lacks: @, y, v and h. */
const CONSONANTS: Readonly<Record<string, string>> = Object.fromEntries(
  [..."bptsjcxdzr;$fqkglmn"].map((phoneme, i) => [phoneme, "бптсҷчхдзржшфқкглмн"[i]!]),
);

/** A word with no firm consonant, such as ӯ, is spelt with a placeholder so that it still takes part. */
function consonantsOf(letters: string): string {
  const firm = letters.replaceAll("ғ", "қ").replace(/[^бптсҷчхдзржшфқкглмн]/g, "");
  return firm.replace(/(.)\1+/g, "$1") || "а";
}

function readPhonemes(phonemes: string) {
  if (/[^a-z/$@;12\s]/.test(phonemes)) {
    throw new DabiraError("INVALID_INPUT", `"${phonemes.slice(0, 60)}" is not in GE2PE's phoneme notation.`);
  }
  return (phonemes.match(/\S+/g) ?? []).map((word) => ({
    letters: consonantsOf([...word].map((phoneme) => CONSONANTS[phoneme] ?? "").join("")),
    ezafe: /12?$/.test(word),
  }));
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
    return { ...ezafeRates(correct!, predicted!, expected!), words: words!, scoredWords };
  },
  measure([text, phonemes], statistics) {
    const output = splitWords(text!).map(({ letters }) => ({
      letters: consonantsOf(letters),
      ezafe: hasEzafe(letters),
    }));
    const labels = readPhonemes(phonemes!);
    statistics.fill(0);
    statistics[3] = labels.length;
    if (!isTajik(text!)) return;
    for (const { hypothesis, reference } of alignWords(output, labels).groups) {
      if (hypothesis.length === 0 || reference.length === 0) continue;
      if (consonantsOf(joinLetters(hypothesis)) !== consonantsOf(joinLetters(reference))) continue;
      const [predicted, expected] = [hypothesis.at(-1)!.ezafe, reference.at(-1)!.ezafe];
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
