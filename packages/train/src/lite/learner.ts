import { LARGEST_WEIGHT, LITE_COLUMNS, Scorer } from "@dabira/lite/internal";
import type { Schedule } from "./schedule.ts";

/** A gradient smaller than this is not worth the writes. */
const NEGLIGIBLE = 0.0005;
/** Keeps the first steps of a rare feature in proportion to its error. */
const FIRST_SQUARE = 0.3;

/** A scorer that learns by AdaGrad on the log loss. Features that share a weight learn to live with it. */
export class Learner extends Scorer<Float32Array> {
  rate = 0;
  /** The index of the right answer to whatever is scored next. */
  right = 0;
  private readonly margin: number;
  private readonly dropout: number;
  private random = 1;
  private readonly squares: Float32Array;
  private readonly chances = new Float64Array(LITE_COLUMNS);

  constructor({ bits, margin = 0, dropout = 0 }: Schedule) {
    super(new Float32Array(2 ** bits + LITE_COLUMNS));
    this.squares = new Float32Array(this.weights.length).fill(FIRST_SQUARE);
    this.margin = margin;
    this.dropout = dropout;
  }

  override add(kind: number, first: number, second?: number): void {
    // A library's generator would take longer than the feature does.
    this.random = (Math.imul(this.random, 1664525) + 1013904223) | 0;
    if ((this.random >>> 8) / 2 ** 24 >= this.dropout) super.add(kind, first, second);
  }

  get learned(): Float32Array {
    return this.weights;
  }

  /** Scores, and learns from the error. */
  override score(columns: Int32Array, answers: number, scores: Float64Array): void {
    const { chances, weights, squares, slots, count, rate, right } = this;
    super.score(columns, answers, scores);
    let total = 0;
    for (let at = 0; at < answers; at++) {
      chances[at] = Math.exp(scores[at]! - (at === right ? this.margin : 0));
      total += chances[at]!;
    }
    for (let at = 0; at < answers; at++) {
      const error = (at === right ? 1 : 0) - chances[at]! / total;
      if (Math.abs(error) < NEGLIGIBLE) continue;
      for (let feature = 0; feature < count; feature++) {
        const slot = slots[feature]! + columns[at]!;
        squares[slot]! += error * error;
        const weight = weights[slot]! + (rate * error) / Math.sqrt(squares[slot]!);
        weights[slot] = Math.max(-LARGEST_WEIGHT, Math.min(LARGEST_WEIGHT, weight));
      }
    }
  }
}
