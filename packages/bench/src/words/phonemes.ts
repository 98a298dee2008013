import { DabiraError } from "@dabira/core";
import { alignWords, type WordGroup } from "./align.ts";
import { isTajik, joinLetters, splitWords } from "./split.ts";

/** GE2PE's consonants in Tajik letters, but for those that one reading has and another lacks: @, y, v and h. */
const CONSONANTS: Readonly<Record<string, string>> = Object.fromEntries(
  [..."bptsjcxdzr;$fqkglmn"].map((phoneme, i) => [phoneme, "бптсҷчхдзржшфқкглмн"[i]!]),
);

/** A word with no firm consonant, such as ӯ, is spelt with a placeholder so that it still takes part. */
function consonantsOf(letters: string): string {
  const firm = letters.replaceAll("ғ", "қ").replace(/[^бптсҷчхдзржшфқкглмн]/g, "");
  return firm.replace(/(.)\1+/g, "$1") || "а";
}

export interface SpokenWord {
  /** Its firm consonants. */
  letters: string;
  phonemes: string;
  ezafe: boolean;
  homograph: boolean;
}

export function readPhonemes(phonemes: string): SpokenWord[] {
  if (/[^a-z/$@;12\s]/.test(phonemes)) {
    throw new DabiraError("INVALID_INPUT", `"${phonemes.slice(0, 60)}" is not in GE2PE's phoneme notation.`);
  }
  return (phonemes.match(/\S+/g) ?? []).map((word) => ({
    letters: consonantsOf([...word].map((phoneme) => CONSONANTS[phoneme] ?? "").join("")),
    phonemes: word.replace(/[12]/g, ""),
    ezafe: /12?$/.test(word),
    homograph: word.includes("2"),
  }));
}

/** The words of a Tajik text that have the consonants of spoken words, each with those words. */
export function matchPhonemes(
  text: string,
  spoken: readonly SpokenWord[],
): WordGroup<{ tajik: string }, SpokenWord>[] {
  if (!isTajik(text)) return [];
  const written = splitWords(text).map(({ letters }) => ({ letters: consonantsOf(letters), tajik: letters }));
  return alignWords(written, spoken).groups.filter(
    ({ hypothesis, reference }) =>
      hypothesis.length > 0 &&
      reference.length > 0 &&
      consonantsOf(joinLetters(hypothesis)) === consonantsOf(joinLetters(reference)),
  );
}
