import { isLetter, Mark, type Symbols } from "./symbols.ts";

const FATHA = /[ая]ъ?$/;
const KASRA = /[иӣеэ]ъ?$/;
const DAMMA = /[уӯю]ъ?$/;
const EZAFE = /и$/;
const NO_VOWEL = /(?:^|[^аиуеӯ])$/;
const TANWIN = /н$/;
const NO_INITIAL_AYN = /^(?![ -]?ъ)/;
const OPENS_WITH_VOWEL = /^[аиуэӯ]/;

/** What spelling demands of a Farsi letter's label, whatever the tagger prefers. */
export function demandOf(symbols: Omit<Symbols, "starts">, index: number): RegExp | undefined {
  const { text, marks } = symbols;
  const ofMark = marks[index] === Mark.none ? undefined : demandOfMark(symbols, index);
  if (ofMark || !"عءئأؤ".includes(text[index]!) || isLetter(text.charAt(index - 1))) return ofMark;
  // No Tajik word opens with ъ. Alone, as in an initial, the letter must still write something.
  return isLetter(text.charAt(index + 1)) ? NO_INITIAL_AYN : OPENS_WITH_VOWEL;
}

/** A vowel that is written decides. */
function demandOfMark({ text, marks }: Omit<Symbols, "starts">, index: number): RegExp | undefined {
  const mark = marks[index];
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
