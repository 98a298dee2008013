import { LARGEST_WEIGHT, LITE_COLUMNS, Scorer } from "@dabira/lite/internal";
import type { Schedule } from "../lite/schedule.ts";

const NEGLIGIBLE = 0.0005;
const FIRST_SQUARE = 0.3;

/** A scorer of one yes or no, which takes one weight a feature where `Learner` would take two. It learns by AdaGrad. */
export class OddsLearner extends Scorer<Float32Array> {
  /** At 0 it only scores. */
  rate = 0;
  /** The chance that the answer to whatever is scored next is yes. */
  target = 0;
  private readonly squares: Float32Array;
  private readonly margin: number;

  constructor({ bits, margin = 0 }: Schedule) {
    super(new Float32Array(2 ** bits + LITE_COLUMNS));
    this.squares = new Float32Array(this.weights.length).fill(FIRST_SQUARE);
    this.margin = margin;
  }

  get learned(): Float32Array {
    return this.weights;
  }

  override score(columns: Int32Array, answers: number, scores: Float64Array): void {
    const { weights, squares, slots, count, rate, target } = this;
    super.score(columns, answers, scores);
    if (rate === 0) return;
    // Only an answer that is never in doubt is asked to win by the margin.
    const lead = target === 1 ? this.margin : target === 0 ? -this.margin : 0;
    const error = target - 1 / (1 + Math.exp(lead - scores[0]!));
    if (Math.abs(error) < NEGLIGIBLE) return;
    for (let feature = 0; feature < count; feature++) {
      const slot = slots[feature]!;
      squares[slot]! += error * error;
      const step = (rate * error) / Math.sqrt(squares[slot]!);
      weights[slot] = Math.min(LARGEST_WEIGHT, Math.max(weights[slot]! + step, -LARGEST_WEIGHT));
    }
  }
}
