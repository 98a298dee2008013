import type { Language } from "@dabira/core";
import { agreement, alignedWords, alignLetters, lettersOf, type Step } from "@dabira/rules/internal";

/** A stretch of a pair that begins and ends at a space on both sides, as it is written there. */
export interface Piece {
  tg: string;
  fa: string;
  steps: Step[];
}

const stepsOf = (tg: string, fa: string): Step[] =>
  alignLetters(lettersOf(tg, "tg"), lettersOf(fa, "fa")).steps;

/**
 * How far two texts spell the same words, from 0 to 1: the share of their letters in words that align.
 *
 * @example
 * pairScore("Салом, дунё!", "سلام دنیا"); // 1
 * pairScore("себ", "درخت"); // 0
 */
export function pairScore(tg: string, fa: string): number {
  return agreement(stepsOf(tg, fa));
}

/** For a number of letters, the place in the text where the word after them starts. */
function wordStarts(text: string, language: Language): { starts: Map<number, number>; letters: number } {
  const starts = new Map<number, number>();
  let letters = 0;
  for (const { 0: word, index } of text.matchAll(/\S+/g)) {
    // A later word overwrites a lone mark or number, which so stays with the word before it.
    starts.set(letters, index);
    letters += lettersOf(word, language).replaceAll(" ", "").length;
  }
  return { starts, letters };
}

const countLetters = (steps: readonly Step[], side: Language): number =>
  steps.filter((step) => step[side].trim()).length;

export function joinPieces(pieces: readonly Piece[]): Piece {
  const space = { tg: " ", fa: " ", cost: 0 };
  return {
    tg: pieces.map(({ tg }) => tg).join(""),
    fa: pieces.map(({ fa }) => fa).join(""),
    steps: pieces.flatMap(({ steps }) => [space, ...steps]).slice(1),
  };
}

/** Cuts a pair wherever its letter alignment has a space on both sides. */
export function piecesOf(tg: string, fa: string): Piece[] {
  const steps = stepsOf(tg, fa);
  const [tajik, farsi] = [wordStarts(tg, "tg"), wordStarts(fa, "fa")];
  // Markup that spans words hides letters from the whole text but not from its words.
  if (tajik.letters !== countLetters(steps, "tg") || farsi.letters !== countLetters(steps, "fa"))
    return [{ tg, fa, steps }];
  const pieces: Piece[] = [];
  let words: Piece[] = [];
  let [tgLetters, faLetters, tgStart, faStart] = [0, 0, 0, 0];
  for (const word of alignedWords(steps)) {
    words.push({ tg: "", fa: "", steps: word });
    tgLetters += countLetters(word, "tg");
    faLetters += countLetters(word, "fa");
    const tgEnd = tgLetters === tajik.letters ? tg.length : tajik.starts.get(tgLetters);
    const faEnd = faLetters === farsi.letters ? fa.length : farsi.starts.get(faLetters);
    if (tgEnd === undefined || faEnd === undefined) continue;
    pieces.push({ ...joinPieces(words), tg: tg.slice(tgStart, tgEnd), fa: fa.slice(faStart, faEnd) });
    [words, tgStart, faStart] = [[], tgEnd, faEnd];
  }
  return pieces;
}
