/** The most answers that one decision can tell apart. */
export const COLUMNS = 512;
const MOST_FEATURES = 64;

type Numbers = Uint8Array | Uint16Array | Float32Array;

interface Layout {
  /** A stored weight stands for `(stored - zero) * step`. */
  zero?: number;
  step?: number;
  /** There are 2 to this power of slots. By default, one for each weight but the last `COLUMNS`. */
  bits?: number;
  /** The first answer that has weights. With 1, the others are scored against the one before them. */
  first?: number;
}

/**
 * A linear model whose features are hashed into one table, so that it stores no keys and needs no parsing.
 * A feature owns the weights from its slot on, one for each answer's column.
 */
export class Scorer<Weights extends Numbers = Numbers> {
  protected readonly slots = new Int32Array(MOST_FEATURES);
  protected count = 0;
  protected readonly step: number;
  protected readonly first: number;
  private readonly zero: number;
  private readonly shift: number;

  constructor(
    protected readonly weights: Weights,
    { zero = 0, step = 1, bits = 31 - Math.clz32(weights.length - COLUMNS), first = 0 }: Layout = {},
  ) {
    this.zero = zero;
    this.step = step;
    this.first = first;
    this.shift = 32 - bits;
  }

  /** Adds a feature: a number that names its kind, and one or two values. */
  add(kind: number, first: number, second = 0): void {
    const hash = ((first ^ Math.imul(kind, 0x61c88647)) + Math.imul(second, 0x2c1b3c6d)) | 0;
    this.slots[this.count++] = Math.imul(hash, 0x2545f491) >>> this.shift;
  }

  /** Uses up the features: their weights are added to the first `answers` scores, which are natural logs of odds. */
  score(columns: Int32Array, answers: number, scores: Float64Array): void {
    const { weights, slots, count, step } = this;
    const zero = count * this.zero;
    const last = answers - 1;
    // Two answers a turn, which is all that most decisions have.
    for (let answer = this.first; answer <= last; answer += 2) {
      const column = columns[answer]!;
      const nextColumn = answer < last ? columns[answer + 1]! : column;
      let sum = 0;
      let nextSum = 0;
      for (let at = 0; at < count; at++) {
        const slot = slots[at]!;
        sum += weights[slot + column]!;
        nextSum += weights[slot + nextColumn]!;
      }
      scores[answer]! += (sum - zero) * step;
      if (answer < last) scores[answer + 1]! += (nextSum - zero) * step;
    }
    this.count = 0;
  }
}

export function bestOf(scores: Float64Array, count: number): number {
  let best = 0;
  for (let at = 1; at < count; at++) if (scores[at]! > scores[best]!) best = at;
  return best;
}
