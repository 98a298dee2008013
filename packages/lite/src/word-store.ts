import { hashOf } from "./hash.ts";

/** In numbers of four bytes. The first holds the words of most books, and takes memory only as it fills. */
const FIRST_CAPACITY = 2 ** 22;
const MOST_USED = 6e6;

/** A word's record. A `Part` for each of its spellings follows it, and then their characters. */
export enum Field {
  id,
  first2,
  first4,
  last1,
  last2,
  last3,
  length,
  mark,
  role,
  demand,
  /** The record of what follows a `JOINT` in the same word, or 0. */
  rest,
  spellings,
  /** 1 if the words around it have a say in which spelling it gets. */
  isHomograph,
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
  /** What `roleOf` gives, or 0 in a model with no sorter. A punctuation mark is a role of its own. */
  role = 0;
  /** How many characters of the source it covers. */
  length = 0;
  record = 0;
  /** See `Field.rest`. */
  rest = 0;

  static ofMark(symbol: string): Word {
    const word = new Word();
    word.id = word.first2 = word.first4 = word.last1 = word.last2 = word.last3 = word.role = hashOf(symbol);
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
    this.role = numbers[record + Field.role]!;
    this.length = numbers[record + Field.length]!;
    this.record = record;
    this.rest = numbers[record + Field.rest]!;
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
  /** Where the next record starts. None is at 0, which stands for no record. */
  used = 1;
  /** What `Field.demand` indexes: the demands that a last letter's mark makes of the whole output. */
  readonly demands: (RegExp | undefined)[] = [undefined];

  get isFull(): boolean {
    return this.used >= MOST_USED;
  }

  /** Starts again, which changes no answer. Call it when no record is in use. */
  clear(): void {
    this.used = 1;
    if (this.numbers.length > 2 * MOST_USED) this.resize(FIRST_CAPACITY);
  }

  /** Makes room for this many more numbers. */
  reserve(count: number): void {
    if (this.used + count > this.numbers.length) this.resize(2 * this.numbers.length + count);
  }

  textOf({ record, length }: Word, spelling: number): string {
    const start = this.numbers[partOf(record, spelling) + Part.units]! + length;
    const codes: number[] = [];
    for (let at = 0; at < this.units[start - 1]!; at++) codes.push(this.units[start + at]!);
    return String.fromCharCode.apply(null, codes);
  }

  private resize(capacity: number): void {
    const numbers = new Int32Array(capacity);
    numbers.set(this.numbers.subarray(0, this.used));
    this.numbers = numbers;
    this.units = new Uint16Array(numbers.buffer);
  }
}
