import type { Aligned } from "../aligned.ts";
import { type Language, otherLanguage } from "../language.ts";
import type { Edit, Range } from "../mapped-text.ts";
import type { Words } from "../words/vocabulary.ts";
import { spellOut } from "./lone-letters.ts";

/** Spaces and hyphens come before both alphabets. */
const FIRST_LETTER = 0x400;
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
  const isAfterWord = isLetter(text, alignment[end]! - 1);
  const isBeforeWord = isLetter(text, alignment[end]!);
  if (!spelled) return undefined;
  if (isAfterWord || isBeforeWord) {
    if (!isExact || LOOSE_SUFFIX.test(word)) return undefined;
    if (isLumped(segment, alignment, start - 1, -1) || isLumped(segment, alignment, end, 1)) return undefined;
  }
  return { start, end, text: `${own}${isAfterWord ? " " : ""}${spelled}${isBeforeWord ? " " : ""}` };
}

/** Each word that left no letter in the answer, with what to write for it. An exact alignment is the engine's own. */
export function findMissingWords(
  segment: string,
  words: Words,
  answer: Aligned,
  to: Language,
  isExact: boolean,
): Edit[] {
  const { text, alignment } = answer;
  const repairs: Edit[] = [];
  for (let at = 0; at < words.length; at += 3) {
    const start = words[at]!;
    const end = words[at + 1]!;
    // Nearly every word's output ends in a letter, and needs no closer look.
    const written = alignment[end]! - alignment[start]!;
    if (written > 0 && text.charCodeAt(alignment[end]! - 1) >= FIRST_LETTER) continue;
    const repair = repairOf(segment, { start, end }, answer, otherLanguage(to), isExact);
    if (repair) repairs.push(repair);
  }
  return repairs;
}
