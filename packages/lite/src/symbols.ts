import { ALPHABET, type Language, ZWNJ } from "@dabira/core/internal";
import { Mark, type Symbols, toSymbols } from "@dabira/rules/internal";
import { LONGEST } from "./letter-features.ts";

/** Finds what is neither a small letter nor a half-space: a capital in Tajik, and a vowel mark in Farsi. */
const NOT_PLAIN = { fa: new RegExp(`[^${ALPHABET.fa}${ZWNJ}]`), tg: new RegExp(`[^${ALPHABET.tg}]`) };

/** The marks and starts of any word that has no vowel marks. */
export const STARTS = Array.from({ length: LONGEST + 1 }, (_, at) => at);
export const NO_MARKS: number[] = STARTS.map(() => Mark.none);
const CAPITAL_FIRST: number[] = STARTS.map((at) => (at === 0 ? Mark.capital : Mark.none));

/** What `toSymbols` gives for a word, in a fraction of its time for most. */
export function symbolsOf(word: string, from: Language): Symbols {
  if (!NOT_PLAIN[from].test(word)) return { text: word, marks: NO_MARKS, starts: STARTS };
  if (from === "fa") return toSymbols(word, from);
  const text = word.toLowerCase();
  return { text, marks: text[0] === word[0] ? NO_MARKS : CAPITAL_FIRST, starts: STARTS };
}
