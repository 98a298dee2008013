import {
  ALPHABET,
  type Conversion,
  FARSI_MARKS,
  type Language,
  LETTERS,
  otherLanguage,
  ZWNJ,
} from "@dabira/core/internal";
import { Mark, type Symbols, toSymbols } from "@dabira/rules/internal";
import { Decisions } from "./decisions.ts";
import type { LiteModel } from "./model.ts";
import { readGap, type SourceGap } from "./source-gap.ts";
import { Speller } from "./speller.ts";
import { EDGE } from "./tokens.ts";
import { KEY_SIZE, Word, WordStore } from "./word-store.ts";
import { Writer } from "./writer.ts";

/** A longer word is read in parts, so that a text with no spaces takes linear time. */
const LONGEST_WORD = 48;
const LONGEST_KEY = 4 * KEY_SIZE;
/** The context holds this many words at once. */
const VIEWS = 4;
const CACHED_GAPS = 4096;
/** A longer slice may keep the whole text alive, so it is not made a key. */
const LONGEST_CACHED_GAP = 12;
const SPACE = 0x20;
/** Letters are numbered below this, the half-space has it, and vowel marks are numbered above it. */
const HALF_SPACE = 128;

/** For each character that a word can hold, a number from 1 to 255, by its code. */
function numbersOf(from: Language): Uint8Array {
  const numbers = new Uint8Array(0x10000);
  for (const [at, letter] of [...LETTERS[from]].entries()) numbers[letter.charCodeAt(0)] = at + 1;
  if (from === "tg") return numbers;
  numbers[ZWNJ.charCodeAt(0)] = HALF_SPACE;
  const mark = new RegExp(`[${FARSI_MARKS}]`);
  for (let code = 0x600, next = HALF_SPACE; code < 0x700; code++)
    if (mark.test(String.fromCharCode(code))) numbers[code] = ++next;
  return numbers;
}

/** The marks and starts of any word that has no vowel marks. */
const STARTS = Array.from({ length: LONGEST_WORD + 1 }, (_, at) => at);
const NO_MARKS: number[] = STARTS.map(() => Mark.none);
const CAPITAL_FIRST: number[] = STARTS.map((at) => (at === 0 ? Mark.capital : Mark.none));

/** Cuts segments into words and gaps for the writer, and remembers what it found out about each. */
export class Reader {
  private readonly from: Language;
  private readonly numbers: Uint8Array;
  private readonly speller: Speller;
  private readonly decisions: Decisions;
  private readonly writer: Writer;
  private readonly store = new WordStore();
  private readonly key = new Int32Array(KEY_SIZE);
  private readonly views = Array.from({ length: VIEWS }, () => new Word());
  /** For a gap inside a line, at its start, at its end, and at both. */
  private readonly gaps = Array.from({ length: 4 }, () => new Map<string, SourceGap>());
  private readonly space: SourceGap;

  constructor(private readonly model: LiteModel) {
    this.from = otherLanguage(model.to);
    this.numbers = numbersOf(this.from);
    this.speller = new Speller(model, this.store);
    this.space = readGap(" ", model, false, false);
    this.decisions = new Decisions(model.chooser);
    this.writer = new Writer(model, this.store, this.decisions, this.space);
  }

  convert(segment: string, explain: boolean): Conversion {
    const { store, writer } = this;
    store.trim();
    writer.open(segment.length, explain);
    for (let word = EDGE, start = 0, count = 0; ; count++) {
      let end = start;
      while (end < segment.length && !this.isLetter(segment, end)) end++;
      writer.push(word, this.gapAt(segment, start, end));
      if (end === segment.length) return writer.finish();
      word = this.wordAt(segment, end, this.views[count % VIEWS]!);
      start = end + word.length;
    }
  }

  private isLetter(segment: string, at: number): boolean {
    const number = this.numbers[segment.charCodeAt(at)]!;
    return number > 0 && number < HALF_SPACE;
  }

  private gapAt(segment: string, start: number, end: number): SourceGap {
    const opensLine = start === 0;
    const endsLine = end === segment.length;
    if (end === start + 1 && !opensLine && !endsLine && segment.charCodeAt(start) === SPACE)
      return this.space;
    const text = segment.slice(start, end);
    const known = this.gaps[(opensLine ? 1 : 0) + (endsLine ? 2 : 0)]!;
    let gap = known.get(text);
    if (!gap) {
      gap = readGap(text, this.model, opensLine, endsLine);
      if (known.size === CACHED_GAPS) known.clear();
      if (text.length <= LONGEST_CACHED_GAP) known.set(text, gap);
    }
    return gap;
  }

  private wordAt(segment: string, start: number, view: Word): Word {
    const { numbers, store, key } = this;
    const longest = Math.min(segment.length - start, LONGEST_WORD);
    key[0] = key[1] = key[2] = key[3] = 0;
    let length = 0;
    for (; length < longest; length++) {
      const number = numbers[segment.charCodeAt(start + length)]!;
      if (number === 0) break;
      if (number === HALF_SPACE && !(length + 1 < longest && this.isLetter(segment, start + length + 1)))
        break;
      if (length < LONGEST_KEY) key[length >> 2]! |= number << (8 * (length & 3));
    }
    const known = length <= LONGEST_KEY ? store.find(key) : 0;
    if (known) return view.load(store, known);
    const record = this.speller.spell(this.symbolsOf(segment.slice(start, start + length)));
    if (length <= LONGEST_KEY) store.remember(key, record);
    this.decisions.prejudge(view.load(store, record), store, this.space);
    return view;
  }

  /** What `toSymbols` gives, in a fraction of its time for most words. */
  private symbolsOf(word: string): Symbols {
    const { numbers, from } = this;
    let highest = 0;
    for (let at = 0; at < word.length; at++) highest = Math.max(highest, numbers[word.charCodeAt(at)]!);
    if (highest > HALF_SPACE) return toSymbols(word, from);
    const small = ALPHABET[from].length;
    const text = from === "tg" && highest > small ? word.toLowerCase() : word;
    return { text, marks: numbers[word.charCodeAt(0)]! > small ? CAPITAL_FIRST : NO_MARKS, starts: STARTS };
  }
}
