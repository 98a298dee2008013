import { CHECK_BITS, LARGEST_WEIGHT, LITE_COLUMNS, pack, packSparse, Scorer } from "@dabira/lite/internal";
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

  constructor(
    private readonly schedule: Schedule,
    first = 0,
  ) {
    const { bits, kept, margin = 0 } = schedule;
    super(new Float32Array(2 ** (kept ? bits + CHECK_BITS : bits) + LITE_COLUMNS), { first });
    this.squares = new Float32Array(this.weights.length).fill(FIRST_SQUARE);
    this.margin = margin;
  }

  get learned(): Float32Array {
    return this.weights;
  }

  /** The table as a model's text has it. */
  get packed(): string {
    const { bits, kept, least = 1 } = this.schedule;
    return kept ? packSparse(this.weights, bits, this.first, least) : pack(this.weights);
  }

  /** Keeps the weights whose loss would cost most, one to a cell of the sparse table. The rest stay 0 for good. */
  prune(count: number): void {
    const { weights, squares } = this;
    const cells = 2 ** this.schedule.bits;
    const worths = new Float32Array(cells);
    const owners = new Int32Array(cells);
    for (let place = 0; place < weights.length; place++) {
      const worth = weights[place] && weights[place]! ** 2 * squares[place]!;
      if (worth! <= worths[place % cells]!) continue;
      worths[place % cells] = worth!;
      owners[place % cells] = place;
    }
    const least = worths.toSorted()[cells - 1 - Math.round(count)] ?? 0;
    for (let place = 0; place < weights.length; place++) {
      if (owners[place % cells] === place && worths[place % cells]! > least) continue;
      weights[place] = 0;
      squares[place] = Number.POSITIVE_INFINITY;
    }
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
