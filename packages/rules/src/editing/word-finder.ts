// Few words need an editor, and looking each one up would halve the speed of the lite engine. So a text is first
// searched for clues: runs of up to five letters, one of which each word that matters must have.
import { ALPHABET, FARSI_MARKS, type Language, type Range, ZWNJ } from "@dabira/core/internal";
import { detached } from "./remember.ts";

export interface Found<Value> extends Range {
  value: Value;
}

/** In a clue, the start or the end of a word. */
export const EDGE = "_";

const LONGEST_CLUE = 5;
/** A letter is a number of six bits, and an edge is 0. These two flags lie above it. */
const CAPITAL = 64;
const SILENT = 128;
const SLOTS = 1 << 16;
/** No list has a longer word. */
const LONGEST_WORD = 48;

function numbersOf(language: Language): Uint8Array {
  const numbers = new Uint8Array(0x10000);
  for (const [at, letter] of [...ALPHABET[language]].entries()) {
    numbers[letter.toUpperCase().charCodeAt(0)] = (at + 1) | CAPITAL;
    numbers[letter.charCodeAt(0)] = at + 1;
  }
  if (language === "tg") return numbers;
  const mark = new RegExp(`[${FARSI_MARKS}]`);
  for (let code = 0x610; code < 0x6ee; code++)
    if (mark.test(String.fromCharCode(code))) numbers[code] = SILENT;
  numbers[ZWNJ.charCodeAt(0)] = SILENT;
  // Keys write ئی as یی.
  numbers["ئ".charCodeAt(0)] = numbers["ی".charCodeAt(0)]!;
  return numbers;
}

/** Sets of bits: one for each clue of three letters, and one for the hash of each longer clue. */
class Clues {
  private readonly short = new Uint8Array(1 << 15);
  private readonly long = new Uint8Array(1 << 16);

  constructor(
    clues: Iterable<string>,
    private readonly numbers: Uint8Array,
  ) {
    const set = (bits: Uint8Array, at: number): void => {
      bits[at >>> 3]! |= 1 << (at & 7);
    };
    for (const clue of clues) {
      let letters = 0;
      for (let at = 0; at < clue.length && at < LONGEST_CLUE; at++)
        letters = (letters << 6) | numbers[clue.charCodeAt(at)]!;
      if (clue.length > 3)
        set(this.long, Math.imul(letters, clue.length === 4 ? 0x9e3779b1 : 0x2c1b3c6d) >>> 13);
      else if (clue.length === 3) set(this.short, letters);
      else for (let before = 0; before < 64; before++) set(this.short, (before << 12) | letters);
    }
  }

  /**
   * Where the first clue from `start` ends, or -1. This runs for every letter, so its numbers are written in place:
   * a bundler makes variables of constants, and that costs half as much again.
   */
  next(text: string, start: number): number {
    const { numbers, short, long } = this;
    const { length } = text;
    let letters = 0;
    let last = 0;
    for (let at = start; at <= length; at++) {
      const number = at < length ? numbers[text.charCodeAt(at)]! : 0;
      if (number === 128) continue;
      letters = ((letters << 6) | (number & 63)) & 0x3fffffff;
      const three = letters & 0x3ffff;
      const four = Math.imul(letters & 0xffffff, 0x9e3779b1) >>> 13;
      const five = Math.imul(letters, 0x2c1b3c6d) >>> 13;
      const bits =
        (short[three >>> 3]! >>> (three & 7)) |
        (long[four >>> 3]! >>> (four & 7)) |
        (long[five >>> 3]! >>> (five & 7));
      if (((bits & 1) | (number & last & 64)) !== 0) return at;
      last = number;
    }
    return -1;
  }
}

/**
 * Gives a function that finds the words of a text for which `lookUp` has something. It is asked only about words
 * with one of the `clues`, which are in small letters, or with two capitals in a row. Its answers are kept.
 */
export function createWordFinder<Value>(
  language: Language,
  clues: Iterable<string>,
  lookUp: (word: string) => Value | undefined,
): (text: string) => Found<Value>[] {
  const numbers = numbersOf(language);
  const finder = new Clues(clues, numbers);
  // Answers are kept by a hash of 64 bits, so that a word that was seen before costs no string.
  const hashes = new Int32Array(2 * SLOTS);
  const values = new Array<Value | undefined>(SLOTS).fill(undefined);
  return (text) => {
    const found: Found<Value>[] = [];
    for (let end = finder.next(text, 0); end >= 0; end = finder.next(text, end + 1)) {
      let start = end;
      while (start > 0 && numbers[text.charCodeAt(start - 1)] !== 0) start--;
      let first = 1;
      let second = 1;
      for (end = start; end < text.length && numbers[text.charCodeAt(end)] !== 0; end++) {
        const code = text.charCodeAt(end);
        first = Math.imul(first ^ code, 0x9e3779b1);
        second = Math.imul((second ^ (second >>> 15)) + code, 0x297a2d39);
      }
      if (end === start || end - start > LONGEST_WORD) continue;
      const slot = (first >>> 16) % SLOTS;
      if (hashes[2 * slot] !== first || hashes[2 * slot + 1] !== second) {
        values[slot] = lookUp(detached(text.slice(start, end)));
        hashes[2 * slot] = first;
        hashes[2 * slot + 1] = second;
      }
      const value = values[slot];
      if (value !== undefined) found.push({ start, end, value });
    }
    return found;
  };
}
