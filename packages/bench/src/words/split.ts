import { fold } from "../fold.ts";

export interface Word {
  /** As written, with its case, vowel marks, hyphens and half-spaces. */
  written: string;
  /** Folded. A word that folding would lose, such as a number, is kept in lower case. */
  letters: string;
}

const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:[\u200C\u2010-]+[\p{L}\p{N}\p{M}]+)*/gu;

/** The words of a text, without its punctuation. */
export function splitWords(text: string): Word[] {
  const found =
    text
      .normalize("NFKC")
      .replace(/\(в\)|\u00AD/gi, "")
      .match(WORD) ?? [];
  return found.map((written) => {
    const folded = fold(written);
    const isWhole = folded && !folded.includes(" ") && !/[\p{N}a-z]/iu.test(written);
    return { written, letters: isWhole ? folded : written.toLowerCase() };
  });
}

export function joinLetters(words: readonly Pick<Word, "letters">[]): string {
  return words.length === 1 ? words[0]!.letters : words.map((word) => word.letters).join("");
}

export function isTajik(letters: string): boolean {
  return /\p{Script=Cyrillic}/u.test(letters);
}
