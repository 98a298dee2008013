// Right-to-left text draws the groups of a number from the right, unless a stop, a comma, a colon or a slash
// joins them. That suits a range, and turns a phone number or a date round.
import { type Conversion, editConversion } from "../engine.ts";
import { LETTERS } from "../letters.ts";
import { type Edit, matchesOf } from "../mapped-text.ts";

// Marks and not isolates, which Word and older programs draw as boxes.
const LEFT_TO_RIGHT = "\u200e";
const RIGHT_TO_LEFT = "\u200f";
const ARABIC_LETTER_MARK = "\u061c";

const GROUP = "(?:\\p{Nd}{1,15}|\\(\\+?\\p{Nd}{1,5}\\))";
const GROUPS = new RegExp(
  `(?<![\\p{Nd}+]|\\p{Nd}[.,:/٫])\\+?${GROUP}(?:(?:[-‑ \\u00a0]|(?<=\\))|(?=\\())${GROUP}){0,9}(?!\\p{Nd}|[.,:/٫]\\p{Nd})`,
  "gu",
);
/** A number that may need a mark has a plus, or a second group. */
const HINT = /[\d۰-۹][-‑ \u00a0)]{1,2}[(\d۰-۹]|\+[\d۰-۹]/;

type Order = "left-to-right" | "range" | undefined;

function orderOf(number: string): Order {
  const groups = number.match(/\p{Nd}+/gu)!;
  const lengths = groups.map(({ length }) => length);
  const digits = groups.join("").length;
  if (/^[^ \u00a0()]*$/.test(number) && groups.length > 2) return "left-to-right";
  if (digits >= 7 && digits <= 15) {
    if (/^\(?[+0۰]|^\(\p{Nd}+\) ?\p{Nd}/u.test(number))
      return groups.length > 1 || number[0] === "+" ? "left-to-right" : undefined;
    // A row of numbers of one length is a list, and groups of three are thousands.
    const rest = lengths.slice(1);
    const isRow = lengths.every((length) => length === lengths[0]) || rest.every((length) => length === 3);
    if (
      rest.length > 1 &&
      !isRow &&
      rest.every((length) => length >= 2 && length <= 4) &&
      !/\(.*\)$/.test(number)
    )
      return "left-to-right";
  }
  return /^\p{Nd}+[-‑]\p{Nd}+$/u.test(number) ? "range" : undefined;
}

const FARSI_LETTER = new RegExp(`[${LETTERS.fa}]`);
/** What can set a direction: a letter, or a mask, which may stand for Latin letters. */
const STRONG = "\\p{L}\\ufffb\\ufffc";
const LAST_STRONG = new RegExp(`(?<=([${STRONG}])[^${STRONG}]{0,200})`, "uy");
const NEXT_IN_LINE = new RegExp(`[^${STRONG}\\p{Nd}]*([${STRONG}\\p{Nd}])`, "uy");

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
  for (const { 0: number, index } of matchesOf(text, GROUPS)) {
    const order = orderOf(number);
    const before = order && nearest(LAST_STRONG, text, index);
    if (order === "range" && hasLetters && !FARSI_LETTER.test(before ?? ""))
      insert(index, ARABIC_LETTER_MARK);
    // With no letter before them, hyphens hold digits together by themselves.
    if (order !== "left-to-right" || (!hasLetters && /^[\p{Nd}-]+$/u.test(number))) continue;
    // A program takes a paragraph's direction from its first letter or mark.
    insert(index, before || !hasLetters ? LEFT_TO_RIGHT : RIGHT_TO_LEFT + LEFT_TO_RIGHT);
    const after = nearest(NEXT_IN_LINE, text, index + number.length);
    if (after && !FARSI_LETTER.test(after)) insert(index + number.length, ARABIC_LETTER_MARK);
  }
  return editConversion(conversion, edits);
}
