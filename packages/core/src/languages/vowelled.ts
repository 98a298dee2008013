import { FARSI_MARKS, SCRIPT_LETTERS } from "../letters.ts";
import type { Range } from "../mapped-text.ts";

const LETTER = new RegExp(`[${SCRIPT_LETTERS.fa}]`, "g");
const MARK = new RegExp(`[${FARSI_MARKS}]`, "g");
const MOST_LETTERS = 45;
const LONG_VOWEL = /[اآویيى]/g;
/** The article and a letter before ا may go without, so a fully vowelled text has this many marks to a consonant. */
const LEAST_MARKS = 0.75;

/** Whether this part of a line is a fully vowelled Arabic half-line, which Persian poets set among their own. */
export function isVowelledHalfLine({ start, end }: Range, line: string): boolean {
  const text = line.slice(start, end);
  // A quotation or a sentence is prose.
  if (/[«“"(] ?$/.test(line.slice(Math.max(0, start - 2), start)) || /[.:«»"]/.test(text)) return false;
  return text.split(/\t| [/|] | {2}/).every((half) => {
    const letters = half.match(LETTER)?.length ?? 0;
    const consonants = letters - (half.match(LONG_VOWEL)?.length ?? 0);
    return letters <= MOST_LETTERS && (half.match(MARK)?.length ?? 0) >= LEAST_MARKS * consonants;
  });
}
