import { FARSI_MARKS, SCRIPT_LETTERS } from "../letters.ts";
import type { Range } from "../mapped-text.ts";

const LETTER = new RegExp(`[${SCRIPT_LETTERS.fa}]`, "g");
const MARK = new RegExp(`[${FARSI_MARKS}]`, "g");
const MOST_LETTERS = 45;
/** Long vowels and the article take no mark, so a fully vowelled text has about three marks to four letters. */
const LEAST_MARKS = 0.55;

/** Whether this part of a line is a fully vowelled Arabic half-line, which Persian poets set among their own. */
export function isVowelledHalfLine({ start, end }: Range, line: string): boolean {
  const text = line.slice(start, end);
  // A quotation or a sentence is prose.
  if (/[«“"(] ?$/.test(line.slice(Math.max(0, start - 2), start)) || /[.:«»"]/.test(text)) return false;
  return text.split(/\t| [/|] | {2}/).every((half) => {
    const letters = half.match(LETTER)?.length ?? 0;
    return letters <= MOST_LETTERS && (half.match(MARK)?.length ?? 0) >= LEAST_MARKS * letters;
  });
}
