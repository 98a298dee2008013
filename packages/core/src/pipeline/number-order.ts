// Right-to-left text draws the groups of a number from the right, unless a stop, a comma, a colon or a slash
// joins them. That suits a range, and turns a phone number or a date round.
import { writeDigits } from "../digits.ts";
import { type Conversion, editConversion } from "../engine.ts";
import { LETTERS } from "../letters.ts";
import { type Edit, matchesOf, type Range } from "../mapped-text.ts";

// Marks and not isolates, which Word and older programs draw as boxes.
const LEFT_TO_RIGHT = "\u200e";
const RIGHT_TO_LEFT = "\u200f";
const ARABIC_LETTER_MARK = "\u061c";

const GROUP = "(?:\\p{Nd}{1,15}(?:[.,:/٫]\\p{Nd}{1,4}){0,2}|\\(\\+?\\p{Nd}{1,5}\\))";
/** Numbers with only a hyphen, a space or a bracket between them. */
const ROW = new RegExp(`(?<![\\p{Nd}+])\\+?${GROUP}(?:(?:[-‑ \\u00a0]|(?<=\\))|(?=\\())${GROUP}){0,9}`, "gu");
/** A number that may need a mark has a plus, or a second group. */
const HINT = /[\d۰-۹][-‑ \u00a0)]{1,2}[(\d۰-۹]|\+[\d۰-۹]/;

// These read ASCII digits, hyphens and spaces.
const PHONES = [
  /^\(?\+[\d ()-]+$/,
  /^0\d{1,4}[ (-][\d ()-]+$/,
  /^(?:\d ?)?\(\d{2,5}\)[ -]?\d[\d -]{4,}$/,
  // Groups of three are thousands, and a row of numbers of two digits is a list.
  /^(?!\d+(?: \d{3})+$|\d\d(?: \d\d)+$)\d{1,3}(?= \d+\D)(?: \d{2,4})+(?:-\d{2,4})*$/,
];
const DATE_OR_CODE = /^\d+(?:-\d+){2,}$/;
const RANGE = /^[\d.,:/٫]+-[\d.,:/٫]+$/;

function isPhone(number: string): boolean {
  const digits = number.replace(/\D/g, "").length;
  return digits >= 7 && digits <= 15 && PHONES.some((phone) => phone.test(number));
}

/** The numbers of a text whose groups could be drawn in the wrong order. */
function findNumbers(text: string): (Range & { isRange: boolean; isSpaced: boolean })[] {
  return matchesOf(text, ROW).flatMap(({ 0: typed, index }) => {
    const row = writeDigits(typed, "ascii").replaceAll("‑", "-").replaceAll("\u00a0", " ");
    const parts = isPhone(row) ? [{ 0: row, index: 0 }] : matchesOf(row, /\S+/g);
    return parts.flatMap(({ 0: number, index: offset }) => {
      const isWhole = isPhone(number) || DATE_OR_CODE.test(number);
      if (!isWhole && !RANGE.test(number)) return [];
      const start = index + offset;
      return { start, end: start + number.length, isRange: !isWhole, isSpaced: /[^\d-]/.test(number) };
    });
  });
}

const FARSI_LETTER = new RegExp(`[${LETTERS.fa}]`);
/** What can set a direction: a letter, or a mask, which may stand for Latin letters. */
const STRONG = "\\p{L}\\ufffb\\ufffc";
const LAST_STRONG = new RegExp(`(?<=([${STRONG}])[^${STRONG}]{0,200})`, "uy");
const NEXT_IN_LINE = new RegExp(`[^${STRONG}\\p{Nd}]{0,200}([${STRONG}\\p{Nd}])`, "uy");

function nearest(pattern: RegExp, text: string, index: number): string | undefined {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[1];
}

/** Adds the invisible marks that make phone numbers and dates run from the left, and ranges from the right. */
export function orderNumbers(conversion: Conversion): Conversion {
  const { text } = conversion;
  if (!HINT.test(text)) return conversion;
  const hasLetters = FARSI_LETTER.test(text);
  const edits: Edit[] = [];
  const insert = (at: number, marks: string): number => edits.push({ start: at, end: at, text: marks });
  for (const { start, end, isRange, isSpaced } of findNumbers(text)) {
    const before = nearest(LAST_STRONG, text, start);
    if (isRange && hasLetters && !FARSI_LETTER.test(before ?? "")) insert(start, ARABIC_LETTER_MARK);
    // With no letter before them, hyphens hold digits together by themselves.
    if (isRange || !(hasLetters || isSpaced)) continue;
    // A program takes a paragraph's direction from its first letter or mark.
    insert(start, before || !hasLetters ? LEFT_TO_RIGHT : RIGHT_TO_LEFT + LEFT_TO_RIGHT);
    const after = nearest(NEXT_IN_LINE, text, end);
    if (after && !FARSI_LETTER.test(after)) insert(end, ARABIC_LETTER_MARK);
  }
  return editConversion(conversion, edits);
}
