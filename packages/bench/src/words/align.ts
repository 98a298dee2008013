import { DabiraError } from "@dabira/core";
import { editDistance } from "@dabira/metrics";
import { joinLetters, splitWords, type Word } from "./split.ts";

type Spelled = Pick<Word, "letters">;

/** Words that stand for each other. One side is empty for a word that is missing or added. */
export interface WordGroup<Hypothesis = Word, Reference = Word> {
  hypothesis: Hypothesis[];
  reference: Reference[];
}

export interface WordAlignment<Hypothesis = Word, Reference = Word> {
  groups: WordGroup<Hypothesis, Reference>[];
  /** In letter edits. */
  cost: number;
}

/** Alignment is quadratic for unrelated texts: this many words take a few seconds. */
const MAX_WORDS = 1000;
/** The longest text that a metric built on this alignment takes. */
export const MAX_ALIGNED_LENGTH = 20_000;

/** How many words a group can take from the hypothesis and from the reference. */
const SHAPES = [
  [1, 1],
  [1, 0],
  [0, 1],
  [2, 1],
  [1, 2],
  [3, 1],
  [1, 3],
  [2, 2],
] as const;
/** Below one letter, so that a misplaced space is preferred to misspelt words. */
const BOUNDARY_COST = 0.5;

/** What it costs to group these words, or anything from `budget` up if it is not less than that. */
function groupCost(hypothesis: readonly Spelled[], reference: readonly Spelled[], budget: number): number {
  const [first, second] = [joinLetters(hypothesis), joinLetters(reference)];
  if (!first || !second) return first.length + second.length;
  const boundaries = BOUNDARY_COST * (hypothesis.length + reference.length - 2);
  if (first === second) return boundaries;
  if (boundaries + Math.max(1, Math.abs(first.length - second.length)) >= budget) return budget;
  const edits = editDistance(first, second);
  // Unrelated words share letters by chance, which is no reason to join them.
  return boundaries > 0 && edits > Math.max(2, second.length / 3) ? budget : edits + boundaries;
}

/** The cheapest grouping if it costs `limit` or less. Similar texts visit few cells under a low limit. */
function alignWithin<H extends Spelled, R extends Spelled>(
  hypothesis: readonly H[],
  reference: readonly R[],
  limit: number,
): WordAlignment<H, R> | undefined {
  const width = reference.length + 1;
  const unreached = limit + BOUNDARY_COST;
  const costs = new Float32Array((hypothesis.length + 1) * width).fill(unreached);
  const shapes = new Uint8Array(costs.length);
  costs[0] = 0;
  for (let cell = 0; cell < costs.length; cell++) {
    if (costs[cell]! > limit) continue;
    const [row, column] = [Math.floor(cell / width), cell % width];
    SHAPES.forEach(([rows, columns], shape) => {
      if (row + rows > hypothesis.length || column + columns > reference.length) return;
      const next = cell + rows * width + columns;
      const budget = costs[next]! - costs[cell]!;
      if (budget <= 0) return;
      const cost = groupCost(
        hypothesis.slice(row, row + rows),
        reference.slice(column, column + columns),
        budget,
      );
      if (cost >= budget) return;
      costs[next] = costs[cell]! + cost;
      shapes[next] = shape;
    });
  }
  const cost = costs.at(-1)!;
  if (cost > limit) return undefined;
  const groups: WordGroup<H, R>[] = [];
  for (let row = hypothesis.length, column = reference.length; row > 0 || column > 0; ) {
    const [rows, columns] = SHAPES[shapes[row * width + column]!]!;
    groups.push({
      hypothesis: hypothesis.slice(row - rows, row),
      reference: reference.slice(column - columns, column),
    });
    row -= rows;
    column -= columns;
  }
  return { groups: groups.reverse(), cost };
}

/** Pairs the words of two spellings of one text, in order, allowing for words that are split or joined. */
export function alignWords<H extends Spelled, R extends Spelled>(
  hypothesis: readonly H[],
  reference: readonly R[],
): WordAlignment<H, R> {
  const longest = Math.max(hypothesis.length, reference.length);
  if (longest > MAX_WORDS) {
    throw new DabiraError(
      "LIMIT_EXCEEDED",
      `A segment has ${longest} words, and at most ${MAX_WORDS} can be aligned. Split it into sentences.`,
    );
  }
  for (let limit = 2; ; limit *= 3) {
    const alignment = alignWithin(hypothesis, reference, limit);
    if (alignment) return alignment;
  }
}

/** The word groups of a hypothesis, `texts[0]`, against the nearest of the references that follow it. */
export function alignToNearest(texts: readonly string[]): WordGroup[] {
  const [hypothesis, ...references] = texts.map(splitWords);
  return references
    .map((reference) => alignWords(hypothesis!, reference))
    .reduce((best, rival) => (rival.cost < best.cost ? rival : best)).groups;
}
