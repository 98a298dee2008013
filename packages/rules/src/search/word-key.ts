import { LETTERS, parseReplacements } from "@dabira/core/internal";
import alike from "./alike.tsv";

const ALIKE = parseReplacements(alike);
const EACH_ALIKE = new RegExp(`[${[...ALIKE.keys()].join("")}]`, "g");
/** What is not heard, and the ا that راه and ماه may lose in a compound. */
const UNSPOKEN = /[\u200c ء]|(?<=.)ع|(?<=خ)و(?=ا)|(?<=.)ا(?=ه.{3})/g;
/** What Tajik's spelling does not settle: the long vowels, and later in a word an ا or a silent ه where two parts meet. */
const UNSETTLED = /(?<=.)(?:و|ی(?=.))|(?<=...)ا(?=.)|(?<=..[^اوی])ه(?=.)/g;
const DOUBLED = new RegExp(`(?:(?<=.)|(?=ا))([${LETTERS.fa}])\\1+`, "g");
/** A word with no more letters than these left keeps its vowels, or شیر, شور and شر would be one. */
const SHORT = 2;
/** With more than these, its consonants are enough. */
const LONG = 5;

/** A Farsi word with one letter for all those that are confused. */
export function foldLetters(word: string): string {
  return word.replace(UNSPOKEN, "").replace(EACH_ALIKE, (letter) => ALIKE.get(letter)!);
}

/** The key of a word whose letters are folded. */
export function wordKey(folded: string): string {
  // روی is also رو, and a loan may end in ا or ه.
  const word = folded.replace(/(?<=.[او])ی$/, "").replace(DOUBLED, "$1");
  const key = word.replace(/(?<=...)ا$/, "ه").replace(UNSETTLED, "");
  const consonants = key.replace(/(?<=.)ا/g, "");
  if (consonants.length > LONG) return consonants;
  return key.length > SHORT ? key : word;
}
