import type { Aligned } from "../aligned.ts";
import { type Language, otherLanguage } from "../language.ts";
import { FARSI_MARKS, LETTERS, ZWNJ } from "../letters.ts";
import type { Edit, Range } from "../mapped-text.ts";
import { signOf, signsAt } from "../signs.ts";
import { spellOut } from "./lone-letters.ts";

const IN_WORD = signOf(new RegExp(`[${LETTERS.fa}${LETTERS.tg}${FARSI_MARKS}${ZWNJ}]`));
const LETTER = /\p{L}/u;
const isLetter = (text: string, index: number): boolean => LETTER.test(text.charAt(index));

/** What a suffix leans on, as in «Китоб»-и or {name}и. Farsi does not write that ezafe. */
const BEFORE_SUFFIX = /(?:.[-‑–]|\S\(|[\p{Nd}\ufffb\ufffc»”)\]}%]|\S["'’])$/u;
/** Farsi suffixes that are often typed apart, and whose vowel an engine may count as the last word's. */
const LOOSE_SUFFIX = /^(?:ی|ای|ء)$/;

/** Whether an engine aligned several words as one, by giving one letter near `index` the output of them all. */
function isLumped(segment: string, alignment: Uint32Array, index: number, step: 1 | -1): boolean {
  let silent = 0;
  let at = index;
  for (; at >= 0 && at < segment.length && alignment[at + 1] === alignment[at]; at += step) {
    if (isLetter(segment, at)) silent++;
  }
  if (at < 0 || at >= segment.length) return false;
  return silent >= 3 || alignment[at + 1]! - alignment[at]! >= 3;
}

function repairOf(
  segment: string,
  { start, end }: Range,
  { text, alignment }: Aligned,
  from: Language,
  isExact: boolean,
): Edit | undefined {
  const word = segment.slice(start, end);
  const own = text.slice(alignment[start], alignment[end]);
  if (LETTER.test(own) || BEFORE_SUFFIX.test(segment.slice(Math.max(0, start - 2), start))) return undefined;
  const spelled = spellOut(word, from);
  const [isAfterWord, isBeforeWord] = [isLetter(text, alignment[end]! - 1), isLetter(text, alignment[end]!)];
  if (!spelled) return undefined;
  if (isAfterWord || isBeforeWord) {
    if (!isExact || LOOSE_SUFFIX.test(word)) return undefined;
    if (isLumped(segment, alignment, start - 1, -1) || isLumped(segment, alignment, end, 1)) return undefined;
  }
  return { start, end, text: `${own}${isAfterWord ? " " : ""}${spelled}${isBeforeWord ? " " : ""}` };
}

/** Each word that left no letter in the answer, with what to write for it. An exact alignment is the engine's own. */
export function findMissingWords(segment: string, answer: Aligned, to: Language, isExact: boolean): Edit[] {
  const { text, alignment } = answer;
  const repairs: Edit[] = [];
  for (let start = 0, end = 0; start < segment.length; start = end + 1) {
    end = start;
    while (end < segment.length && signsAt(segment, end) & IN_WORD) end++;
    if (end === start) continue;
    // Nearly every word's output ends in a letter, and needs no closer look.
    const last = alignment[end]! - 1;
    if (last >= alignment[start]! && signsAt(text, last) & IN_WORD) continue;
    const repair = repairOf(segment, { start, end }, answer, otherLanguage(to), isExact);
    if (repair) repairs.push(repair);
  }
  return repairs;
}
