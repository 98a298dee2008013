import {
  type Aligned,
  bare,
  FARSI_MARKS,
  halvesOf,
  LETTERS,
  matchesOf,
  type Range,
  ZWNJ,
} from "@dabira/core/internal";
import type { Option } from "./fit.ts";
import { VOWELS } from "./lengths.ts";
import { rememberWords } from "./remembered.ts";
import { type Next, nextOf, rhythmsOf } from "./syllables.ts";

/** A Farsi word and its Tajik. Words that Tajik joins are one. So is a word with its و, or its است after a vowel. */
export interface Word extends Range {
  farsi: string;
  /** `farsi` without its marks and half-spaces. */
  letters: string;
  tajik: string;
  /** Where `tajik` starts in the answer. */
  at: number;
  next: Next;
  before: Word | undefined;
  after: Word | undefined;
}

export const FARSI_WORD = new RegExp(`[${LETTERS.fa}][${LETTERS.fa}${FARSI_MARKS}${ZWNJ}]*`, "g");
export const AND = new RegExp(`(?:^| )و[${FARSI_MARKS}]?$`);

const lettersOf = rememberWords(bare);

function wordsOf(segment: string, half: Range, { text, alignment }: Aligned): Word[] {
  const words: Word[] = [];
  for (const { 0: farsi, index } of matchesOf(segment.slice(half.start, half.end), FARSI_WORD)) {
    const start = half.start + index;
    const last = words.at(-1);
    const isApart = text[alignment[start]! - 1] === " " || text[alignment[start]!] === " ";
    const leans =
      (farsi.startsWith("و") && AND.test(farsi)) ||
      (farsi === "است" && VOWELS.includes(text[alignment[start]! - 2]!));
    if (last && last.end === start - 1 && segment[last.end] === " " && (!isApart || leans)) {
      last.end = start + farsi.length;
      last.farsi += ` ${farsi}`;
    } else {
      const end = start + farsi.length;
      words.push({
        start,
        end,
        farsi,
        letters: "",
        tajik: "",
        at: 0,
        next: "end",
        before: last,
        after: undefined,
      });
    }
  }
  for (const word of words) {
    const output = text.slice(alignment[word.start], alignment[word.end]);
    word.tajik = output.trim();
    word.at = alignment[word.start]! + output.indexOf(word.tajik);
    word.letters = lettersOf(word.farsi);
    if (!word.before) continue;
    word.before.after = word;
    word.before.next = nextOf(word.tajik, word.farsi);
  }
  return words;
}

/** The words of each half-line in a row. */
export function halfLinesOf(segment: string, answer: Aligned): Word[][] {
  return halvesOf(segment)
    .map((half) => wordsOf(segment, half, answer))
    .filter((words) => words.length > 0);
}

export function optionOf({ farsi, next }: Word, text: string, cost: number): Option {
  return { text, cost, rhythms: rhythmsOf(text, farsi, next) };
}
