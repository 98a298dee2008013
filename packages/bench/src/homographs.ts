import { DabiraError } from "@dabira/core";
import { corpusScore, type Metric, type Score } from "@dabira/metrics";
import { MAX_ALIGNED_LENGTH } from "./words/align.ts";
import { matchPhonemes, readPhonemes, type SpokenWord } from "./words/phonemes.ts";

export interface HomographScore {
  /** Homographs in the phonemes. */
  marked: number;
  /** Those that were found in the hypotheses by their consonants. */
  scored: number;
  correct: number;
}

/** The Tajik vowels that each of GE2PE's can stand for. */
const VOWELS: Readonly<Record<string, string>> = {
  "/": "а",
  a: "о",
  e: "[ие]",
  i: "[иеӣ]",
  o: "[уӯ]",
  u: "[уӯ]",
};
const PLAIN_VOWEL: Readonly<Record<string, string>> = { я: "а", ё: "о", ю: "у", э: "е" };

/** The word's vowels in Tajik, with a dot for each consonant that both readings must have. */
function patternOf({ phonemes, ezafe }: SpokenWord): string {
  const stem = ezafe ? phonemes.replace(/y?e$/, "") : phonemes;
  const sounds = stem.replace(/(.)\1/g, "$1").replace(/[@vh]/g, "");
  return Array.from(sounds, (sound, at) => {
    const isLast = at === sounds.length - 1;
    // Iranian final e and ey are Tajik а and ай.
    if (sound === "e" && (isLast || sounds[at + 1] === "y")) return "[аие]";
    return sound === "y" ? "" : (VOWELS[sound] ?? "\\.");
  }).join("");
}

function shapeOf(tajik: string): string {
  const sounds = tajik.replace(/(.)\1/g, "$1").replace(/[ъвҳй]/g, "");
  return sounds.replace(/[яёюэ]/g, (letter) => PLAIN_VOWEL[letter]!).replace(/[^аоиеӣуӯ]/g, ".");
}

const homographs: Metric<HomographScore> = {
  name: "Homograph accuracy",
  higherIsBetter: true,
  settings: { script: "tg", labels: "ge2pe" },
  width: 3,
  maxLength: MAX_ALIGNED_LENGTH,
  score: (statistics) => (100 * statistics[2]!) / homographs.details!(statistics).scored,
  details([marked, scored, correct]) {
    if (!scored)
      throw new DabiraError("INVALID_INPUT", "No homograph of the phonemes was found in the hypotheses.");
    return { marked: marked!, scored, correct: correct! };
  },
  measure([text, phonemes], statistics) {
    const spoken = readPhonemes(phonemes!);
    statistics.fill(0);
    statistics[0] = spoken.filter((word) => word.homograph).length;
    for (const { hypothesis, reference } of matchPhonemes(text!, spoken)) {
      if (!reference.some((word) => word.homograph)) continue;
      // The ezafe, and a joined "and", are not what is being tested.
      const pattern = reference.map((word) => `${word.homograph ? patternOf(word) : ".*"}и?у?`).join("");
      statistics[1]!++;
      statistics[2]! += Number(
        new RegExp(`^${pattern}$`).test(hypothesis.map(({ tajik }) => shapeOf(tajik)).join("")),
      );
    }
  },
};

/**
 * The percentage of homographs, marked with a 2 in GE2PE's notation, that have the right vowels in Tajik output.
 * Readings that differ only in stress, doubling or vowels that Tajik spells alike are not told apart.
 *
 * @example
 * homographScore(["гули сурх"], ["gole12 sorx"]).score; // 100
 */
export function homographScore(
  hypotheses: readonly string[],
  phonemes: readonly string[],
): Score & HomographScore {
  return corpusScore(homographs, hypotheses, phonemes);
}
