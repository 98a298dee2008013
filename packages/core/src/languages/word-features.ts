import type { Language } from "../language.ts";
import { ALPHABET, SCRIPT_LETTERS, ZWNJ } from "../letters.ts";

const BUCKET_BITS = 14;
/** Features are hashed into this many weights. */
export const BUCKETS = 2 ** BUCKET_BITS;

/** Letters that count as the first of their group, so that a word looks the same from any keyboard or old font. */
const FOLDED: Record<Language, string[]> = {
  fa: ["یيى", "کكڪ", "هۀ", "أإ", "اٱ"],
  tg: ["хҳњӽ", "кқќӄ", "гғѓҕӻ", "чҷљӌ", "иӣїѝ", "уӯў", "еѐ"],
};

/** The half-space, and the forms of ه that belong to Urdu and Kurdish but that some Farsi keyboards give. */
const SHARED: Record<Language, string> = { fa: `${ZWNJ}ھە`, tg: "" };

// What a UTF-16 unit is to a word. From `FIRST_LETTER` up, the low bits are the folded letter and the rest the typed one.
const GAP = 1;
const IGNORED = 2;
const EDGE = 3;
const OTHER_LETTER = 4;
const FIRST_LETTER = 5;
const SYMBOL_BITS = 6;
const SYMBOL_MASK = 2 ** SYMBOL_BITS - 1;

/** Marks, a soft hyphen, a tatweel and menu accelerators do not end a word. */
const INSIDE_WORD = /[\p{M}\u00ad\u0640&_~]/u;

/** The rest of a longer word says nothing new. */
const MOST_FEATURES = 100;

const bucketOf = (key: number, salt: number): number => Math.imul(key, salt) >>> (32 - BUCKET_BITS);

/** Reads the words of one script, and hashes each: its letters, its runs of two to four, and the whole word. */
export class WordReader {
  /** The buckets of the last word read. The first `count` are set. */
  readonly buckets = new Uint16Array(MOST_FEATURES + 8);
  count = 0;
  /** Whether it has a letter that Tajik and Farsi never have, on any keyboard. */
  hasOtherLetter = false;
  start = 0;
  end = 0;
  private readonly kinds = new Int32Array(0x10000);

  constructor(private readonly language: Language) {}

  /** Reads the first word in this part of a text, and says whether there was one. */
  read(text: string, from: number, to: number): boolean {
    const { buckets, kinds } = this;
    let at = from;
    let count = 0;
    let recent = EDGE;
    let whole = 0;
    this.hasOtherLetter = false;
    for (; at < to; at++) {
      const unit = text.charCodeAt(at);
      const kind = kinds[unit] || this.learn(unit);
      if (kind === GAP && count > 0) break;
      if (kind <= IGNORED || count >= MOST_FEATURES) continue;
      if (count === 0) this.start = at;
      if ((kind & SYMBOL_MASK) === OTHER_LETTER) this.hasOtherLetter = true;
      buckets[count++] = bucketOf(kind >> SYMBOL_BITS, 0x2545f491);
      whole = Math.imul(whole + (kind & SYMBOL_MASK), 0x01000193);
      recent = ((recent << SYMBOL_BITS) | (kind & SYMBOL_MASK)) & 0xffffff;
      count = this.addRuns(recent, count);
    }
    if (count === 0) return false;
    count = this.addRuns(((recent << SYMBOL_BITS) | EDGE) & 0xffffff, count);
    buckets[count] = bucketOf(whole, 0x27d4eb2f);
    this.count = count + 1;
    this.end = at;
    return true;
  }

  private addRuns(recent: number, count: number): number {
    this.buckets[count] = bucketOf(recent & 0xfff, 0x9e3779b1);
    this.buckets[count + 1] = bucketOf(recent & 0x3ffff, 0x85ebca6b);
    this.buckets[count + 2] = bucketOf(recent, 0xc2b2ae35);
    return count + 3;
  }

  private learn(unit: number): number {
    const char = String.fromCharCode(unit);
    const typed = char.normalize("NFKC").toLowerCase()[0]!;
    const letters = ALPHABET[this.language] + SHARED[this.language];
    const index = letters.indexOf(FOLDED[this.language].find((group) => group.includes(typed))?.[0] ?? typed);
    let kind = INSIDE_WORD.test(char) ? IGNORED : GAP;
    if (index >= 0 || new RegExp(`[${SCRIPT_LETTERS[this.language]}]`).test(char)) {
      kind = (typed.charCodeAt(0) << SYMBOL_BITS) | (index < 0 ? OTHER_LETTER : FIRST_LETTER + index);
    }
    this.kinds[unit] = kind;
    return kind;
  }
}
