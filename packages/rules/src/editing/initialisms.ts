// Abbreviations that no list knows. They are spelt letter by letter.
import { type Conversion, parseTable, type Range } from "@dabira/core/internal";
import { tableEngine } from "../table-engine.ts";
import { stemsOf } from "../words/suffixes.ts";
import { replaceAbbreviation } from "./abbreviations.ts";
import type { Decision } from "./decisions.ts";
import shortWords from "./tables/tg-short-words.tsv";

const CAPITALS = /^[А-ЯЁҒӢҚӮҲҶ]{2,7}(?=[а-яёғӣқӯҳҷ]{0,10}$)/;
const CONSONANT = "[^аеёиӣоуӯэюя]";
/** No Tajik word starts with two consonants, has four in a row, or has no vowel. Few start with two vowels. */
const UNSPEAKABLE = new RegExp(`^${CONSONANT}{2}|${CONSONANT}{4}|${CONSONANT}{3}$|^[аеиоуӯэ]{2}$`);
const WORDS = /[ЁА-ӿ]+/g;
const LONGEST_LISTED = 4;
/** What Farsi writes for these on their own. At a word's start, the table of letters would drop them or say less. */
const LETTER_NAMES: Record<string, string> = { а: "ا", и: "ا", о: "آ", у: "او", ӯ: "او", э: "ا", ҳ: "ه" };

let words: Set<string> | undefined;

/** The capitals that a Tajik word starts with, if they can be an abbreviation. `isSure` if they can be no word. */
export interface Initials {
  letters: string;
  isSure: boolean;
}

export function initialsOf(word: string): Initials | undefined {
  const letters = CAPITALS.exec(word)?.[0].toLowerCase();
  if (!letters) return undefined;
  if (UNSPEAKABLE.test(letters) && letters.length < 7) return { letters, isSure: true };
  words ??= new Set(parseTable(shortWords).flat());
  const isWord = [letters, ...stemsOf(letters, "tg")].some((stem) => words!.has(stem));
  return isWord || letters.length > LONGEST_LISTED ? undefined : { letters, isSure: false };
}

/** Whether a word stands among others in small letters, and not in a heading or a phrase set in capitals. */
function standsOut(segment: string, { start, end }: Range): boolean {
  const before = segment
    .slice(Math.max(0, start - 24), start)
    .match(WORDS)
    ?.at(-1);
  const after = segment.slice(end, end + 24).match(WORDS)?.[0];
  const neighbours = [before, after].filter((word) => word !== undefined);
  return neighbours.length > 0 && neighbours.every((word) => word !== word.toUpperCase());
}

/** БКМ becomes ب.ک.م. */
export function spellInFarsi(
  segment: string,
  conversion: Conversion,
  word: Range,
  { letters, isSure }: Initials,
): Decision | undefined {
  if (!isSure && !standsOut(segment, word)) return undefined;
  const spelt = [...letters].map(
    (letter) => LETTER_NAMES[letter] ?? tableEngine.convert([letter], { to: "fa" })[0]!.text,
  );
  const range = { start: word.start, end: word.start + letters.length };
  return replaceAbbreviation(segment, conversion, range, spelt.filter(Boolean).join("."));
}

/** Three letters or more with stops between them. Two may be a person's initials. */
const DOTTED = /(?<![\p{L}.])(?:\p{L}\.){2,6}\p{L}(?![\p{L}\u200c])/uy;
const TAJIK_LETTERS: Record<string, string> = { ا: "а", آ: "о", و: "в", ه: "ҳ", ی: "и", ع: "а" };

/** ب.ک.م becomes БКМ. */
export function spellInTajik(
  segment: string,
  { alignment }: Conversion,
  start: number,
): Decision | undefined {
  DOTTED.lastIndex = start;
  const dotted = DOTTED.exec(segment)?.[0];
  if (!dotted) return undefined;
  const letters = dotted
    .split(".")
    .map((letter) => TAJIK_LETTERS[letter] ?? tableEngine.convert([letter], { to: "tg" })[0]!.text);
  const end = start + dotted.length;
  return {
    start,
    end,
    edits: [{ start: alignment![start]!, end: alignment![end]!, text: letters.join("").toUpperCase() }],
  };
}
