// Few words need an editor, and trying every rule on each would halve the speed of the lite engine. So a word is first
// searched for clues: runs of up to five letters, one of which each word that matters must have.
import { ALPHABET, FARSI_MARKS, type Language, type Range, ZWNJ } from "@dabira/core/internal";

/** In a clue, the start or the end of a word. */
export const EDGE = "_";

const LONGEST_CLUE = 5;
/** A letter is a number of six bits, and an edge is 0. These two flags lie above it. */
const CAPITAL = 64;
const SILENT = 128;
/** With fewer bits than this for each clue, too many words would seem to have one. */
const BITS_A_CLUE = 128;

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

const extend = (hash: number, number: number): number => Math.imul(hash + number + 1, 0x2c1b3c6d);

/** Finds clues, which are given in small letters. Two capitals in a row are always one. */
export class Clues {
  private readonly numbers: Uint8Array;
  /** For each three letters, a bit for each length from 3 to 5 of the clues that end in them. */
  private readonly lengths: Uint8Array;
  /** A bit for the hash of each clue. */
  private readonly hashes: Uint8Array;
  private readonly shift: number;

  /** A stem is a clue of any length that starts its word. */
  constructor(language: Language, clues: readonly string[], stems: readonly string[] = []) {
    const numbers = numbersOf(language);
    this.numbers = numbers;
    this.shift = Math.clz32(BITS_A_CLUE * (clues.length + stems.length));
    this.lengths = new Uint8Array(1 << 14);
    this.hashes = new Uint8Array(2 ** (29 - this.shift));
    for (const clue of clues) {
      const length = Math.min(clue.length, LONGEST_CLUE);
      let letters = 0;
      for (let at = 0; at < length; at++) letters = (letters << 6) | numbers[clue.charCodeAt(at)]!;
      if (length > 2) this.add(letters, length);
      else for (let before = 0; before < 64; before++) this.add((before << 12) | letters, 3);
    }
    for (const stem of stems) {
      let hash = 0;
      for (let at = 0; at < stem.length; at++) hash = extend(hash, numbers[stem.charCodeAt(at)]!);
      this.set(hash >>> this.shift);
    }
  }

  /** Whether a word has a clue or a stem. */
  areIn(word: string): boolean {
    for (let at = 0, hash = 0; at < word.length; at++) {
      const number = this.numbers[word.charCodeAt(at)]!;
      if (number === SILENT) continue;
      hash = extend(hash, number & ~CAPITAL);
      if (this.has(hash >>> this.shift)) return true;
    }
    return this.next(word, 0) >= 0;
  }

  /** The words of a text in which a clue ends. */
  wordsIn(text: string): Range[] {
    const { numbers } = this;
    const words: Range[] = [];
    for (let end = this.next(text, 0); end >= 0; end = this.next(text, end + 1)) {
      let start = end;
      while (start > 0 && numbers[text.charCodeAt(start - 1)] !== 0) start--;
      while (end < text.length && numbers[text.charCodeAt(end)] !== 0) end++;
      if (end > start) words.push({ start, end });
    }
    return words;
  }

  private add(letters: number, length: number): void {
    this.lengths[Math.imul(letters & 0x3ffff, 0x9e3779b1) >>> 18]! |= 1 << length;
    this.set(this.bitOf(letters, length));
  }

  private set(bit: number): void {
    this.hashes[bit >>> 3]! |= 1 << (bit & 7);
  }

  private has(bit: number): boolean {
    return ((this.hashes[bit >>> 3]! >> (bit & 7)) & 1) === 1;
  }

  private bitOf(letters: number, length: number): number {
    return Math.imul((letters & ((1 << (6 * length)) - 1)) + length * 0x3779b1, 0x2c1b3c6d) >>> this.shift;
  }

  private endsClue(letters: number, lengths: number): boolean {
    for (let length = 3; length <= LONGEST_CLUE; length++) {
      if ((lengths >> length) & 1 && this.has(this.bitOf(letters, length))) return true;
    }
    return false;
  }

  /**
   * Where the first clue from `start` ends, or -1. This runs for every letter, so its numbers are written in place:
   * a bundler makes variables of constants, and that costs half as much again.
   */
  private next(text: string, start: number): number {
    const { numbers, lengths } = this;
    const { length } = text;
    let letters = 0;
    let last = 0;
    // A clue may begin in the word before, as that of гуфту гӯ does.
    for (let at = Math.max(0, start - (LONGEST_CLUE - 1)); at <= length; at++) {
      const number = at < length ? numbers[text.charCodeAt(at)]! : 0;
      if (number === 128) continue;
      letters = ((letters << 6) | (number & 63)) & 0x3fffffff;
      const ending = lengths[Math.imul(letters & 0x3ffff, 0x9e3779b1) >>> 18]!;
      const isClue = (number & last & 64) !== 0 || (ending !== 0 && this.endsClue(letters, ending));
      if (isClue && at >= start) return at;
      last = number;
    }
    return -1;
  }
}
