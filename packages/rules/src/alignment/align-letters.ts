import { ALPHABET, bare, DabiraError, type Language, toSegment } from "@dabira/core/internal";
import { COSTLY, costsAlong, farsiIndex } from "./costs.ts";

/** A Tajik letter and the Farsi letter it stands for. One of them is empty where the other has no partner. */
export interface Step {
  tg: string;
  fa: string;
  cost: number;
}

export interface LetterAlignment {
  cost: number;
  steps: Step[];
}

/** The most letters on either side. */
export const MAX_ALIGNED_LETTERS = 20_000;
/** How far a path may stray from the diagonal, at the least. */
const BAND = 32;
const FAR = 2 ** 30;

const GAPS = { fa: new RegExp(`[^${ALPHABET.fa}]+`, "g"), tg: new RegExp(`[^${ALPHABET.tg}]+`, "g") };

/**
 * A text as `alignLetters` takes it: normalized lower-case letters, with one space between words.
 *
 * @example
 * lettersOf("Салом, дунё!", "tg"); // "салом дунё"
 */
export function lettersOf(text: string, language: Language): string {
  return bare(toSegment(text, language).text).replace(GAPS[language], " ").trim();
}

/**
 * The cheapest way to pair the letters of a Tajik and a Farsi text, both as `lettersOf` gives them.
 *
 * @example
 * alignLetters("гул", "گل").steps.map((step) => step.fa); // ["گ", "", "ل"]
 */
export function alignLetters(tg: string, fa: string): LetterAlignment {
  const [rows, columns] = [tg.length, fa.length];
  if (Math.max(rows, columns) > MAX_ALIGNED_LETTERS) {
    throw new DabiraError(
      "LIMIT_EXCEEDED",
      `Letter alignment takes at most ${MAX_ALIGNED_LETTERS} letters a side.`,
    );
  }
  const costs = costsAlong(tg);
  const farsi = new Uint8Array(columns);
  for (let j = 0; j < columns; j++) farsi[j] = farsiIndex(fa[j]!);

  // Only a band around the diagonal is filled. It is wide enough for each row to touch the one above.
  const reach = BAND + Math.ceil(columns / Math.max(rows, 1));
  const width = Math.min(2 * reach, columns) + 1;
  const firstOf = (i: number): number =>
    Math.max(0, Math.min(Math.round((i * columns) / Math.max(rows, 1)) - reach, columns + 1 - width));
  const totals = new Int32Array((rows + 1) * width);
  const totalAt = (i: number, j: number): number => {
    const column = j - firstOf(i);
    return column >= 0 && column < width ? totals[i * width + column]! : FAR;
  };

  for (let j = 1; j < width; j++) totals[j] = totals[j - 1]! + costs[0]!.insert[farsi[j - 1]!]!;
  for (let i = 1; i <= rows; i++) {
    const { drop, pair } = costs[i - 1]!;
    const { insert } = costs[i]!;
    const first = firstOf(i);
    const shift = first - firstOf(i - 1);
    const above = (i - 1) * width + shift;
    let left = FAR;
    let diagonal = shift > 0 ? totals[above - 1]! : FAR;
    for (let column = 0; column < width; column++) {
      const up = column + shift < width ? totals[above + column]! : FAR;
      const letter = first + column > 0 ? farsi[first + column - 1]! : 0;
      left = Math.min(up + drop, diagonal + pair[letter]!, left + insert[letter]!);
      totals[i * width + column] = left;
      diagonal = up;
    }
  }

  const steps: Step[] = [];
  for (let i = rows, j = columns; i > 0 || j > 0; ) {
    const total = totalAt(i, j);
    const paired = i > 0 && j > 0 ? costs[i - 1]!.pair[farsi[j - 1]!]! : FAR;
    if (paired < FAR && totalAt(i - 1, j - 1) + paired === total) {
      steps.push({ tg: tg[--i]!, fa: fa[--j]!, cost: paired });
    } else if (i > 0 && totalAt(i - 1, j) + costs[i - 1]!.drop === total) {
      steps.push({ tg: tg[--i]!, fa: "", cost: costs[i]!.drop });
    } else {
      steps.push({ tg: "", fa: fa[--j]!, cost: costs[i]!.insert[farsi[j]!]! });
    }
  }
  return { cost: totalAt(rows, columns), steps: steps.reverse() };
}

/** The steps between the spaces that both sides have: a word, or the words that one script joins. */
export function alignedWords(steps: readonly Step[]): Step[][] {
  const words: Step[][] = [[]];
  for (const step of steps) {
    if (step.tg === " " && step.fa === " ") words.push([]);
    else words.at(-1)!.push(step);
  }
  return words;
}

/** The share of the steps, from 0 to 1, that lie in words with no costly step. */
export function agreement(steps: readonly Step[]): number {
  let [sound, all] = [0, 0];
  for (const word of alignedWords(steps)) {
    all += word.length;
    if (word.every((step) => step.cost < COSTLY)) sound += word.length;
  }
  return all === 0 ? 0 : sound / all;
}
