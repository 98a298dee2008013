import { Scorer } from "./scorer.ts";

/** A sparse table stands for one that has this many more bits. */
export const CHECK_BITS = 5;

/**
 * Scores as a table 32 times its size would, if most of that one's weights were 0. So a feature that was not learned
 * adds nothing, where in a full table it adds the weights of others.
 */
export class SparseScorer extends Scorer<Uint16Array> {
  /** A cell's high byte is the high bits of its weight's place in the large table, and its low byte is the weight. */
  constructor(
    cells: Uint16Array,
    step: number,
    private readonly bits: number,
    first: number,
  ) {
    super(cells, { step, bits: bits + CHECK_BITS, first });
  }

  override score(columns: Int32Array, answers: number, scores: Float64Array): void {
    const { weights: cells, slots, count, bits } = this;
    const mask = cells.length - 1;
    for (let answer = this.first; answer < answers; answer++) {
      const column = columns[answer]!;
      let sum = 0;
      for (let at = 0; at < count; at++) {
        const place = slots[at]! + column;
        const cell = cells[place & mask]! ^ ((place >> bits) << 8);
        // The weight, if the high byte matched. A branch here would be guessed wrong half the time.
        sum += ((cell << 24) >> 24) & ((cell - 256) >> 31);
      }
      scores[answer]! += sum * this.step;
    }
    this.count = 0;
  }
}
