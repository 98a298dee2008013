// What a chooser is told of each token and each reading. Training and inference both get their numbers here.
import { ZWNJ } from "@dabira/core/internal";
import {
  CONTEXT_SYMBOLS,
  hashOf,
  LOOSE_GAP,
  Mark,
  type WordReading,
  type WordSpelling,
} from "@dabira/rules/internal";

/** The first word vectors are those of an unknown word and of the marks. */
export const FIRST_WORD_VECTOR = 1 + CONTEXT_SYMBOLS.length;
export const WORD_CLASSES = 48;

const OPEN_GAPS = ["", " ", "-", LOOSE_GAP, ZWNJ];
const [SMALL_TABLE, LARGE_TABLE] = [1024, 4096];
const SHARE_LEVELS = [0.05, 0.2, 0.45, 0.8];

/** How many values each feature has, after the word's vector. */
export const FEATURE_SIZES: readonly number[] = [
  SMALL_TABLE,
  LARGE_TABLE,
  SMALL_TABLE,
  SMALL_TABLE,
  WORD_CLASSES,
  24,
  2 * (SHARE_LEVELS.length + 1),
  2 * (SHARE_LEVELS.length + 1),
  OPEN_GAPS.length,
];
export const TOKEN_FEATURES = 1 + FEATURE_SIZES.length;

/** The rows of the table of readings: for how a reading ends, for its letters, and for its style. */
const [ENDING_ROWS, LETTER_ROWS, STYLE_ROWS] = [1024, 11_264, 128];
export const READING_ROWS = ENDING_ROWS + LETTER_ROWS + STYLE_ROWS;

const hashed = (text: string, size: number, start = 0, end = text.length): number =>
  1 + (hashOf(text, start, end) % (size - 1));
const levelOf = (share: number): number => 1 + SHARE_LEVELS.findLastIndex((level) => share > level);

export interface WordFacts {
  /** The word's symbols, and the mark on each. */
  symbols: string;
  marks: readonly number[];
  spellings: readonly WordSpelling[];
  capital: number;
  vector: number;
  wordClass: number;
  /** Whether the vector and class are those of a stem. */
  isBorrowed: boolean;
  /** Whether the spellings are from the wordbook, and no guess. */
  isKnown: boolean;
  showsEzafe: boolean;
}

/** The features that depend on the word alone. A token's last is its `gapFeature`. */
export function wordFeatures(word: WordFacts): number[] {
  const { symbols, marks, spellings } = word;
  const letters = symbols.replaceAll(ZWNJ, "");
  const best = spellings[0]!.outputs.join("").replaceAll(ZWNJ, "");
  let indefinite = 0;
  for (const { outputs, share } of spellings)
    if (outputs.findLast(Boolean)?.endsWith("е")) indefinite += share;
  const traits = [symbols !== letters, marks[0] === Mark.capital || word.showsEzafe, word.isBorrowed];
  const shape = traits.reduce((sum, trait) => 2 * sum + Number(trait), 0);
  return [
    word.vector,
    hashed(letters, SMALL_TABLE, letters.length - 2),
    hashed(letters, LARGE_TABLE, letters.length - 4),
    hashed(letters, SMALL_TABLE, 0, 2),
    hashed(best, SMALL_TABLE, best.length - 3),
    word.wordClass,
    3 * shape + Number(letters.length > 3) + Number(letters.length > 7),
    2 * levelOf(word.capital) + Number(word.isKnown),
    2 * levelOf(indefinite) + Number(word.isKnown),
  ];
}

export const markFeatures = (symbol: string): number[] => [1 + CONTEXT_SYMBOLS.indexOf(symbol)];

export const gapFeature = (gap: string): number => OPEN_GAPS.indexOf(gap);

/** What tells a foreign name's spelling from a Persian word's: a Farsi letter, and what it is written as. */
const STYLES: readonly [letter: RegExp, output: RegExp][] = [
  [/[اآ]/, /[ая]/],
  [/[اآ]/, /[оё]/],
  [/و/, /о/],
  [/و/, /[уӯ]/],
  [/[^ی]/, /[еэ]/],
  [/[^اوی]/, /^.и/],
  [/[^اوی]/, /^.[ау]/],
];

function styleOf(symbols: string, outputs: readonly string[]): number {
  let style = 0;
  for (const [letter, output] of STYLES) {
    const isFound = outputs.some(
      (its, at) => at < outputs.length - 1 && output.test(its) && letter.test(symbols[at]!),
    );
    style = 2 * style + Number(isFound);
  }
  return style;
}

/** At a word's end, all consonants count as one. */
const kindOf = (letter: string): string => ("аеёиӣйоуӯэюяъاویه ".includes(letter) ? letter : "=");

/** A reading's two rows in the table of readings. A common word's letters have a row, and a rare word's style. */
export function readingRows(
  symbols: string,
  { key, outputs, hasEzafe }: WordReading,
  isCommon: boolean,
): [number, number] {
  const last = key.slice(-1);
  const stemEnd = key.length > 2 && "ӣе".includes(last) ? key.length - 1 : key.length;
  return [
    hashed(kindOf(key.slice(-2, -1)) + kindOf(last) + Number(hasEzafe), ENDING_ROWS),
    isCommon
      ? ENDING_ROWS + (hashOf(key, 0, stemEnd) % LETTER_ROWS)
      : ENDING_ROWS + LETTER_ROWS + styleOf(symbols, outputs),
  ];
}
