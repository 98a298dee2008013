import type { Language } from "../language.ts";
import type { Range } from "../mapped-text.ts";
import { decodeWeights, STEP } from "./weights.ts";
import { WordReader } from "./word-features.ts";

// These are log odds, chosen on the dev sets.
/** The model saw few words of other languages, so it takes too many new ones for our own. */
const LEAN: Record<Language, number> = { fa: 1.25, tg: 1 };
/** No one word decides, since any language quotes names and terms. */
const MOST_FOR = 6;
const MOST_AGAINST = -5;
/** Urdu and Pashto share many words with Farsi, so a letter of their own must outweigh a few. */
const OTHER_LETTER = 12;
/** A name says little about the sentence round it. */
const NAME_SHARE = 0.25;
/** Past this, the rest of a clause is not read. Most Tajik and Farsi gets here in three or four words. */
const SURELY_OWN = -12;

const isCapital = (text: string, index: number): boolean => {
  const unit = text.charCodeAt(index);
  // Cyrillic's basic capitals come first. Those added for other languages alternate with their small letters.
  return unit < 0x430 ? unit >= 0x400 : unit >= 0x460 && unit < 0x530 && unit % 2 === 0;
};

const HOST = /[-\d»"”)\ufffc]/;

/** The и of «Китоб»-и and the в of в-агар are not the Russian words. */
const isAffix = (text: string, { start, end }: Range): boolean =>
  end - start <= 2 && (text.startsWith("-", end) || (start > 0 && HOST.test(text[start - 1]!)));

/** Weighs whether words are in another language of the same script, with a logistic model of their letters. */
export class Evidence {
  /** How many words the last call read. */
  words = 0;
  /** Whether one of them has a letter that only other languages have. */
  hasOtherLetter = false;
  /** The log odds of the most foreign of them. */
  strongest = 0;
  private readonly reader: WordReader;
  private readonly weights: Int8Array;
  private readonly lean: number;

  constructor(language: Language, table: string) {
    this.reader = new WordReader(language);
    this.weights = decodeWeights(table);
    this.lean = LEAN[language];
  }

  /** The log odds that this part of a text is in another language. */
  weigh(text: string, start: number, end: number): number {
    const { reader, weights } = this;
    let total = 0;
    this.words = 0;
    this.strongest = 0;
    this.hasOtherLetter = false;
    for (let at = start; total > SURELY_OWN && reader.read(text, at, end); at = reader.end) {
      // A last lone letter is an initial or numbers a list.
      if (reader.end === end && reader.start === end - 1) break;
      let steps = 0;
      for (let index = 0; index < reader.count; index++) steps += weights[reader.buckets[index]!]!;
      const sum = this.lean + steps * STEP;
      const odds = reader.hasOtherLetter ? OTHER_LETTER : Math.max(MOST_AGAINST, Math.min(MOST_FOR, sum));
      const isName = this.words > 0 && isCapital(text, reader.start) && !isCapital(text, reader.start + 1);
      if (odds < 0 || !isAffix(text, reader)) total += isName ? odds * NAME_SHARE : odds;
      this.words++;
      if (odds > this.strongest) this.strongest = odds;
      this.hasOtherLetter ||= reader.hasOtherLetter;
    }
    return total;
  }
}
