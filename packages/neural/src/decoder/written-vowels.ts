import { isLetter, Mark, type Symbols } from "@dabira/rules";

const FATHA = /[ая]ъ?$/;
const KASRA = /[иӣеэ]ъ?$/;
const DAMMA = /[уӯю]ъ?$/;
const EZAFE = /и$/;
const NO_VOWEL = /(?:^|[^аиуеӯ])$/;
const TANWIN = /н$/;

/** What the vowel mark on a Farsi letter demands of its label, if it settles anything. */
export function demandOf({ text, marks }: Symbols, index: number): RegExp | undefined {
  const mark = marks[index];
  if (mark === Mark.none) return undefined;
  const letter = text[index]!;
  const next = text.charAt(index + 1);
  // Before a letter that spells the vowel itself, the mark only says how Iranians sound that letter.
  const beforeSilentHe = next === "ه" && !isLetter(text.charAt(index + 2));
  switch (mark) {
    case Mark.fatha:
      return next === "ا" || beforeSilentHe ? undefined : FATHA;
    case Mark.kasra:
      if (next === "ی" || beforeSilentHe) return undefined;
      // Iranian ye is Tajik я, as in یک.
      return !isLetter(next) ? EZAFE : letter === "ی" ? undefined : KASRA;
    case Mark.damma:
      return next === "و" || next === "ؤ" ? undefined : DAMMA;
    case Mark.sukun:
      return "اویه".includes(letter) ? undefined : NO_VOWEL;
    case Mark.tanwin:
      return letter === "ا" ? TANWIN : undefined;
    case Mark.hamza:
      return letter === "ه" ? EZAFE : undefined;
    default:
      return undefined;
  }
}
