import { hashOf } from "./hash.ts";

/** A key packs four characters into each of its numbers. */
export const KEY_SIZE = 4;
const SLOT_BITS = 18;
const MOST_KEYS = 2 ** (SLOT_BITS - 1);
/** In numbers of four bytes. */
const FIRST_CAPACITY = 2 ** 20;
const MOST_USED = 6e6;

/** A word's record. A `Part` for each of its spellings follows it, and then their characters. */
export enum Field {
  /** After the key. */
  id = 4,
  first2,
  first4,
  last1,
  last2,
  last3,
  length,
  mark,
  demand,
  spellings,
  /** By how much the word favours a plain space before it, and after it, in the chooser's steps. */
  spaceBefore,
  spaceAfter,
  size,
}

export enum Part {
  id,
  tail,
  /** The log of its chance before the words around it are known, times `PRIOR_SCALE`. */
  prior,
  /** An index into `units`: where the output of each source character ends, and then the output. */
  units,
  /** 1 or 0 if the spelling alone settles whether it has a capital, and else -1. */
  capital,
  size,
}
export const PRIOR_SCALE = 256;

/** A source word, or a punctuation mark as its neighbours see it. It is a view that can be pointed at another record. */
export class Word {
  /** The hashes by which the chooser knows it: of all its symbols, and of its first and last few. */
  id = 0;
  first2 = 0;
  first4 = 0;
  last1 = 0;
  last2 = 0;
  last3 = 0;
  /** The `Mark` on its last letter. */
  mark = 0;
  /** How many characters of the source it covers. */
  length = 0;
  record = 0;

  static ofMark(symbol: string): Word {
    const word = new Word();
    word.id = word.first2 = word.first4 = word.last1 = word.last2 = word.last3 = hashOf(symbol);
    return word;
  }

  load({ numbers }: WordStore, record: number): Word {
    this.id = numbers[record + Field.id]!;
    this.first2 = numbers[record + Field.first2]!;
    this.first4 = numbers[record + Field.first4]!;
    this.last1 = numbers[record + Field.last1]!;
    this.last2 = numbers[record + Field.last2]!;
    this.last3 = numbers[record + Field.last3]!;
    this.mark = numbers[record + Field.mark]!;
    this.length = numbers[record + Field.length]!;
    this.record = record;
    return this;
  }
}

/** Where the `Part` of a word's spelling is. The likeliest is the first. */
export const partOf = (record: number, spelling: number): number =>
  record + Field.size + spelling * Part.size;

/**
 * Holds the words that were spelt, end to end in one array. Objects would take several times as long,
 * between the collector and the memory that a word is scattered over.
 */
export class WordStore {
  numbers = new Int32Array(FIRST_CAPACITY);
  /** The same memory, for characters. */
  units = new Uint16Array(this.numbers.buffer);
  /** Where the next record starts. None is at 0, which marks a free slot. */
  used = 1;
  /** What `Field.demand` indexes: the demands that a last letter's mark makes of the whole output. */
  readonly demands: (RegExp | undefined)[] = [undefined];
  private readonly slots = new Int32Array(2 ** SLOT_BITS);
  private keys = 0;
  /** Varies the slots from run to run, so that no text can be made to crowd them. */
  private readonly seed = (Math.random() * 2 ** 30) | 0;

  /** Starts again if the store is full, which changes no answer. Call it when no record is in use. */
  trim(): void {
    if (this.keys < MOST_KEYS && this.used < MOST_USED) return;
    this.slots.fill(0);
    this.keys = 0;
    this.used = 1;
    if (this.numbers.length > 2 * MOST_USED) this.resize(FIRST_CAPACITY);
  }

  /** Makes room for this many more numbers. */
  reserve(count: number): void {
    if (this.used + count > this.numbers.length) this.resize(2 * this.numbers.length + count);
  }

  /** The record with this key, or 0. */
  find(key: Int32Array): number {
    return this.slots[this.slotOf(key)]!;
  }

  remember(key: Int32Array, record: number): void {
    if (this.keys === MOST_KEYS) return;
    this.slots[this.slotOf(key)] = record;
    for (let at = 0; at < KEY_SIZE; at++) this.numbers[record + at] = key[at]!;
    this.keys++;
  }

  textOf({ record, length }: Word, spelling: number): string {
    const start = this.numbers[partOf(record, spelling) + Part.units]! + length;
    return String.fromCharCode(...this.units.subarray(start, start + this.units[start - 1]!));
  }

  private resize(capacity: number): void {
    const numbers = new Int32Array(capacity);
    numbers.set(this.numbers.subarray(0, this.used));
    this.numbers = numbers;
    this.units = new Uint16Array(numbers.buffer);
  }

  /** The key's slot, or the free one where it would go. */
  private slotOf(key: Int32Array): number {
    const { numbers, slots } = this;
    let hash = this.seed;
    for (let at = 0; at < KEY_SIZE; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ key[at]!, 0x2c1b3c6d);
    for (let slot = hash >>> (32 - SLOT_BITS); ; slot = (slot + 1) & (slots.length - 1)) {
      const at = slots[slot]!;
      if (at === 0) return slot;
      const difference =
        (numbers[at]! ^ key[0]!) |
        (numbers[at + 1]! ^ key[1]!) |
        (numbers[at + 2]! ^ key[2]!) |
        (numbers[at + 3]! ^ key[3]!);
      if (difference === 0) return slot;
    }
  }
}
