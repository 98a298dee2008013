import { type Step, step } from "../mapped-text.ts";
import { CYRILLIC_LETTERS, LATIN_LETTERS } from "../unicode.ts";

const LETTER = `[${CYRILLIC_LETTERS}${LATIN_LETTERS}]`;
const LATIN: Record<string, string> = { Х: "X", І: "I", У: "V" };

/** A lone Х may be an initial, and ХУ a word, so those count only after "century" or in a range of numerals. */
const CENTURY = "(?:[Аа]ср|[Ққ]арн)(?:ҳо)?и |[ХXІIV] ?[-–] ?";
const NUMERAL = new RegExp(
  `[ХXІIV](?<!${LETTER}.)(?:[ХXІIV]{1,7}|(?<=(?:${CENTURY}).)[ХXІIVУ]{0,7}|(?= ?[-–] ?[ХXІIV]{2}))(?!${LETTER})`,
  "gu",
);

const inLatin = (numeral: string): string => numeral.replace(/[ХІУ]/g, (letter) => LATIN[letter]!);

/** Tajik keyboards have no Latin X, so centuries are often typed with the Cyrillic one. */
export const fixRomanNumerals: Step = step(/[ХІУ]/, NUMERAL, ([numeral]) => inLatin(numeral));

/** Fixes them again in what was masked, which comes back from the original, if it has no other Cyrillic or a link. */
export function withLatinNumerals(masked: string): string {
  return /^[ХІУ\w\s.,–-]+$/.test(masked) && !/\.\w/.test(masked) ? inLatin(masked) : masked;
}
