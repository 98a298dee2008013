import { withCapitals } from "../letters.ts";
import { replacer, type Step, step } from "../mapped-text.ts";
import { parseReplacements } from "../table.ts";
import lookAlikes from "../tables/tg-lookalikes.tsv";
import variants from "../tables/tg-variants.tsv";
import {
  CYRILLIC_MARKS as COMBINING,
  CYRILLIC_LETTERS as CYRILLIC,
  LATIN_LETTERS as LATIN,
} from "../unicode.ts";
import { fixApostrophes } from "./apostrophes.ts";
import { fixRomanNumerals } from "./roman-numerals.ts";

const LOOK_ALIKES = parseReplacements(lookAlikes);
const HAS_LATIN = new RegExp(`[${LATIN}]`);
const IN_WORD = `[${CYRILLIC}${LATIN}${COMBINING}]`;
const WORD_WITH_LATIN = new RegExp(`(?<!${IN_WORD})[${CYRILLIC}${COMBINING}]*[${LATIN}]${IN_WORD}*`, "g");
const HAS_CYRILLIC = new RegExp(`[${CYRILLIC}]`);
const EACH_LATIN = new RegExp(`[${LATIN}]`, "g");
const MARKED_LETTER = new RegExp(`[${CYRILLIC}][${COMBINING}]+`, "g");
const COMBINING_MARKS = new RegExp(`[${COMBINING}]`, "g");
const INVISIBLE = /[\u00ad\u200b-\u200f\u2060\ufeff]+/g;

/** A Cyrillic word is repaired only if each Latin letter in it looks Cyrillic: "iPhoneро" is left. */
function fixLookAlikes([word]: RegExpExecArray): string {
  if (!HAS_CYRILLIC.test(word)) return word;
  // Capitals before a suffix are an abbreviation, as in "BBCро".
  if (/^[A-Z]{2,}[^A-Z]*\p{Ll}$/u.test(word)) return word;
  const fixed = word.replace(EACH_LATIN, (letter) => LOOK_ALIKES.get(letter) ?? letter);
  return HAS_LATIN.test(fixed) ? word : fixed;
}

const STEPS = [
  step(INVISIBLE, INVISIBLE, ({ 0: run, index, input }) =>
    HAS_CYRILLIC.test(input.charAt(index - 1) + input.charAt(index + run.length)) ? "" : run,
  ),
  fixRomanNumerals,
  step(HAS_LATIN, WORD_WITH_LATIN, fixLookAlikes),
  // A mark that makes no letter is a stress accent.
  step(COMBINING_MARKS, MARKED_LETTER, ([marked]) => marked.normalize("NFC").replace(COMBINING_MARKS, "")),
  replacer(withCapitals(parseReplacements(variants))),
  fixApostrophes,
];

export const normalizeTajik: Step = (source) => STEPS.reduce((text, next) => next(text), source);
