import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export interface Schedule {
  /** The table has 2 to this power of weights. */
  bits: number;
  /** With this, the table is sparse: it learns with 32 times the room, and keeps this many weights. It needs two passes or more. */
  kept?: number;
  /** A sparse table stores only the weights of at least this many steps. Default: 1. */
  least?: number;
  passes: number;
  rate: number;
  /** By how much the right answer is asked to win, which keeps it ahead of the noise of shared weights. */
  margin?: number;
  /** The share of features left out of each step, so that the general ones learn what whole words would hide. */
  dropout?: number;
}

/** A sparse table has this many times fewer weights on each pass, so that those left can take over from the others. */
const PRUNING = 2;

/** Visits each item as often as its weight says on each pass, in a seeded order, while the rate falls to nothing. */
export function train(
  learner: { rate: number; prune(count: number): void },
  { passes, rate, kept }: Schedule,
  weights: readonly number[],
  visit: (item: number) => void,
): void {
  const random = xoroshiro128plus(1);
  for (let pass = 0; pass < passes; pass++) {
    if (kept && pass > 0) learner.prune(kept * PRUNING ** (passes - 1 - pass));
    const order: number[] = [];
    weights.forEach((weight, item) => {
      for (let left = weight + uniformFloat32(random); left >= 1; left--) {
        const place = Math.floor(uniformFloat32(random) * (order.length + 1));
        order.push(order[place] ?? item);
        order[place] = item;
      }
    });
    order.forEach((item, at) => {
      learner.rate = rate * (1 - (pass + at / order.length) / passes);
      visit(item);
    });
  }
}
