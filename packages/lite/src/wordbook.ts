import { ZWNJ } from "@dabira/core/internal";
import { BASE, codesOf, toDigits, DIGIT_ZERO as ZERO } from "./digits.ts";
import { hashOf } from "./hash.ts";

const WORDS_IN_BUCKET = 4;
/** Two digits tell a bucket's words apart. */
const ADDRESSES_IN_BUCKET = BASE ** 2;
/** Typists differ on a half-space, but after ه it tells نامه‌ای from نامهای. */
const IDLE_HALF_SPACE = /* @__PURE__ */ new RegExp(`(?<!ه)${ZWNJ}`, "g");

/** A spelling of a word. A letter's code is 0 for the sifter's favourite, and else 1 more than its output's index. */
export interface Entry {
  key: string;
  codes: readonly number[];
}

/** What a word is listed under. */
export const keyOf = (text: string): string =>
  text.includes(ZWNJ) ? text.replace(IDLE_HALF_SPACE, "") : text;

export const bucketsFor = (entries: number): number => Math.ceil((entries + 1) / WORDS_IN_BUCKET);

/** Keys are not stored. One is known by its length and this number, which holds its bucket and two more digits. */
export const addressOf = (key: string, buckets: number): number =>
  hashOf(key) % (buckets * ADDRESSES_IN_BUCKET);

const bucketAt = (address: number): number => Math.floor(address / ADDRESSES_IN_BUCKET);

/** Numbers of one kind stand together, which packs best. A word's entries keep their order. */
export function formatWordbook(entries: readonly Entry[], buckets: number): string {
  const placed = entries
    .map(({ key, codes }) => ({ address: addressOf(key, buckets), codes }))
    .sort((a, b) => a.address - b.address);
  const sizes = new Array<number>(buckets).fill(0);
  for (const { address } of placed) sizes[bucketAt(address)]!++;
  const rows = [
    sizes,
    placed.flatMap(({ address }) => [Math.floor(address / BASE) % BASE, address % BASE]),
    placed.map(({ codes }) => codes.length),
    placed.flatMap(({ codes }) => codes),
  ];
  return rows.map(toDigits).join(" ");
}

/** The homographs, and the words that the speller gets wrong. A spelling takes under four bytes, gzipped. */
export class Wordbook {
  private readonly digits: Uint8Array;
  private readonly lengths: Uint8Array;
  private readonly codes: Uint8Array;
  /** Where each bucket's entries start, and where their codes do. */
  private readonly firstEntries: Int32Array;
  private readonly firstCodes: Int32Array;

  constructor(text: string) {
    const [sizes, digits, lengths, codes] = text.split(" ").map(codesOf);
    this.digits = digits!;
    this.lengths = lengths!;
    this.codes = codes!;
    this.firstEntries = new Int32Array(sizes!.length + 1);
    this.firstCodes = new Int32Array(sizes!.length + 1);
    for (let bucket = 0, entry = 0, code = 0; bucket < sizes!.length; ) {
      for (let left = sizes![bucket++]! - ZERO; left > 0; left--) code += lengths![entry++]! - ZERO;
      this.firstEntries[bucket] = entry;
      this.firstCodes[bucket] = code;
    }
  }

  /** The codes of each of a word's spellings, commonest first. About one unlisted word in 5,000 gets another's. */
  find(key: string): number[][] | undefined {
    const { digits, lengths, firstEntries } = this;
    const address = addressOf(key, firstEntries.length - 1);
    const bucket = bucketAt(address);
    let found: number[][] | undefined;
    let start = this.firstCodes[bucket]!;
    for (let entry = firstEntries[bucket]!; entry < firstEntries[bucket + 1]!; entry++) {
      const length = lengths[entry]! - ZERO;
      const rest = (digits[2 * entry]! - ZERO) * BASE + digits[2 * entry + 1]! - ZERO;
      if (length === key.length && bucket * ADDRESSES_IN_BUCKET + rest === address) {
        const codes: number[] = [];
        for (let at = start; at < start + length; at++) codes.push(this.codes[at]! - ZERO);
        found ??= [];
        found.push(codes);
      }
      start += length;
    }
    return found;
  }
}
