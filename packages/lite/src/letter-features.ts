import { ALPHABET, type Language, ZWNJ } from "@dabira/core/internal";
import { Mark } from "@dabira/rules/internal";
import { mix } from "./hash.ts";
import type { Scorer } from "./scorer.ts";

/** The letters that a word's pattern keeps: those that write vowels, and the half-space. */
const PATTERN_LETTERS = "اآویه\u200cаеёиӣоуӯэюяъ";
/** Letters that tell where a word is from: Arabic, Persian or, by their absence, Europe. */
const ORIGINS = ["ثحذصضطظعقъқҳғ", "پچژگӣӯҷ"];
const [MIM, TEH] = [0x645, 0x62a];
/** Symbols are packed six bits each, the nearest lowest. These masks keep the nearest one to four. */
const [ONE, TWO, THREE, FOUR] = [0x3f, 0xfff, 0x3ffff, 0xffffff];
/** More than a tagger's window, which is the longest word that training meets. */
export const LONGEST = 512;

/** A word's symbols as small numbers, with those to the left and to the right of each. Past its edge they are 0. */
class Neighbours {
  readonly own = new Int32Array(LONGEST);
  readonly left = new Int32Array(LONGEST);
  readonly right = new Int32Array(LONGEST);

  /** Call it once `own` is filled. */
  pack(length: number): void {
    const { own, left, right } = this;
    right[length - 1] = 0;
    for (let at = 1; at < length; at++) left[at] = ((left[at - 1]! << 6) | own[at - 1]!) & FOUR;
    for (let at = length - 2; at >= 0; at--) right[at] = ((right[at + 1]! << 6) | own[at + 1]!) & FOUR;
  }
}

/** What the sifter and the speller know of a word's letters. Training and inference both get their features here. */
export class LetterFeatures {
  /** By character code: each symbol as a number from 1 to 63, and as one in which all consonants are alike. */
  private readonly codes = new Uint8Array(ZWNJ.charCodeAt(0) + 1);
  private readonly patternCodes = new Uint8Array(this.codes.length);
  private readonly originCodes = new Uint8Array(this.codes.length);
  private readonly letters = new Neighbours();
  private readonly pattern = new Neighbours();
  /** The hashes of the word up to each symbol, and from each symbol on. */
  private readonly starts = new Int32Array(LONGEST);
  private readonly ends = new Int32Array(LONGEST);
  private length = 0;
  private patternId = 0;
  /** A bit for each of the `ORIGINS` that the word has a letter of, and the lowest for a capital. */
  private origin = 0;
  private marks: readonly number[] = [];

  constructor(from: Language) {
    for (const [at, symbol] of [...ALPHABET[from], ZWNJ].entries()) {
      this.codes[symbol.charCodeAt(0)] = at + 1;
      this.patternCodes[symbol.charCodeAt(0)] = PATTERN_LETTERS.indexOf(symbol) + 2;
      this.originCodes[symbol.charCodeAt(0)] =
        2 * (ORIGINS.findIndex((letters) => letters.includes(symbol)) + 1);
    }
  }

  numberOf(symbol: string): number {
    return this.codes[symbol.charCodeAt(0)]!;
  }

  open(text: string, marks: readonly number[]): void {
    const { letters, pattern, starts, ends } = this;
    const { length } = text;
    // Arabic patterns also show in their first letter: مفعول, تفعیل.
    const first = text.charCodeAt(0);
    let patternId = first === MIM || first === TEH ? first : 0;
    this.origin = marks[0] === Mark.capital ? 1 : 0;
    for (let at = 0, hash = 0; at < length; at++) {
      const code = text.charCodeAt(at);
      letters.own[at] = this.codes[code]!;
      pattern.own[at] = this.patternCodes[code]!;
      this.origin |= this.originCodes[code]!;
      starts[at] = hash = mix(hash, code);
      patternId = mix(patternId, pattern.own[at]!);
    }
    for (let at = length - 1, hash = 0; at >= 0; at--) ends[at] = hash = mix(hash, letters.own[at]!);
    letters.pack(length);
    pattern.pack(length);
    this.patternId = patternId;
    this.length = length;
    this.marks = marks;
  }

  /** All that `addNearest` looks at, if no vowel mark is near. */
  trigram(at: number): number {
    const { own, left, right } = this.letters;
    return ((left[at]! & ONE) << 12) | (own[at]! << 6) | (right[at]! & ONE);
  }

  /** The vowel marks on a symbol and on the next, as one number. */
  marksAt(at: number): number {
    const { marks } = this;
    return marks[at] === Mark.capital ? 0 : marks[at]! * 16 + (at + 1 < this.length ? marks[at + 1]! : 0);
  }

  /** The sifter's features. */
  addNearest(scorer: Scorer, at: number): void {
    const trigram = this.trigram(at);
    scorer.add(1, trigram);
    scorer.add(2, trigram & TWO);
    scorer.add(3, trigram >> 6);
    scorer.add(4, this.letters.own[at]!);
    if (this.marksAt(at))
      scorer.add(5, this.marksAt(at), this.pattern.own[at]! * 64 + (this.pattern.right[at]! & ONE));
  }

  /** The speller's features that do not depend on what was written for the letters before. */
  addSource(scorer: Scorer, at: number): void {
    const { letters, pattern, starts, marks } = this;
    const last = this.length - 1;
    const letter = letters.own[at]!;
    // The letter goes with its left side, in the lowest bits.
    const left = (letters.left[at]! << 6) | letter;
    const right = letters.right[at]!;
    scorer.add(1, left & THREE);
    scorer.add(2, letter, right & TWO);
    scorer.add(3, left & THREE, right & ONE);
    scorer.add(4, left & TWO, right & TWO);
    scorer.add(5, left & THREE, right & TWO);
    scorer.add(6, left & FOUR);
    scorer.add(7, letter, right & THREE);
    scorer.add(8, left & FOUR, right & ONE);
    scorer.add(9, left & TWO, right & THREE);
    scorer.add(10, left & FOUR, right & TWO);
    scorer.add(11, left & THREE, right & THREE);
    // The word itself, its starts and its end are the lexicon: they recall a stem under any affix.
    scorer.add(12, starts[last]!, at);
    scorer.add(13, starts[Math.min(at + 1, last)]!, at);
    scorer.add(14, starts[Math.min(at + 3, last)]!, at);
    scorer.add(15, this.ends[Math.max(at - 1, 0)]!, last - at);

    const kinds = (pattern.left[at]! << 6) | pattern.own[at]!;
    const rightKinds = pattern.right[at]!;
    scorer.add(16, this.patternId, at);
    scorer.add(17, kinds & FOUR, rightKinds);
    scorer.add(18, ((kinds & THREE) << 6) | letter, rightKinds & THREE);
    scorer.add(19, kinds & THREE, right & TWO);
    scorer.add(20, ((kinds & TWO) << 6) | letter, ((rightKinds & TWO) << 3) | this.origin);
    scorer.add(24, letter, ((letters.left[last]! & ONE) << 9) | (letters.own[last]! << 3) | this.origin);
    // A capital hints at a foreign name, whose vowels Farsi writes out.
    if (marks[0] !== Mark.capital) return;
    scorer.add(25, left & TWO, right & ONE);
    scorer.add(26, left & THREE);
    scorer.add(27, letter, right & TWO);
  }

  /** The features of what was written so far: its hash, and its last characters as `extendTail` packs them. */
  addHistory(scorer: Scorer, at: number, written: number, tail: number): void {
    const letter = this.letters.own[at]!;
    scorer.add(21, ((tail & 0xff) << 6) | letter, this.pattern.right[at]! & ONE);
    scorer.add(22, tail, this.trigram(at) & TWO);
    scorer.add(23, written, letter);
  }
}
