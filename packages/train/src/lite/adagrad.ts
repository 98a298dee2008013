import { LARGEST_WEIGHT, LITE_COLUMNS, Scorer } from "@dabira/lite/internal";
import type { Schedule } from "./schedule.ts";

/** A gradient smaller than this is not worth the writes. */
const NEGLIGIBLE = 0.0005;
/** Keeps the first steps of a rare feature in proportion to its error. */
const FIRST_SQUARE = 0.3;

/** A scorer whose weights learn by AdaGrad. Features that share a weight learn to live with it. */
export class AdaGradScorer extends Scorer<Float32Array> {
  rate = 0;
  protected readonly margin: number;
  private readonly squares: Float32Array;

  constructor({ bits, margin = 0 }: Schedule) {
    super(new Float32Array(2 ** bits + LITE_COLUMNS));
    this.squares = new Float32Array(this.weights.length).fill(FIRST_SQUARE);
    this.margin = margin;
  }

  get learned(): Float32Array {
    return this.weights;
  }

  /** Moves one column's weight for each of the first `count` features. */
  protected learn(count: number, column: number, error: number): void {
    if (Math.abs(error) < NEGLIGIBLE) return;
    const { weights, squares, slots, rate } = this;
    for (let feature = 0; feature < count; feature++) {
      const slot = slots[feature]! + column;
      squares[slot]! += error * error;
      const weight = weights[slot]! + (rate * error) / Math.sqrt(squares[slot]!);
      weights[slot] = Math.max(-LARGEST_WEIGHT, Math.min(LARGEST_WEIGHT, weight));
    }
  }
}
