/** The most answers that one decision can tell apart. */
export const COLUMNS = 512;
const MOST_FEATURES = 64;

/**
 * A linear model whose features are hashed into one table, so that it stores no keys and needs no parsing.
 * A feature owns the weights from its slot on, one for each answer's column.
 */
export class Scorer<Weights extends Uint8Array | Float32Array = Uint8Array | Float32Array> {
  protected readonly slots = new Int32Array(MOST_FEATURES);
  protected count = 0;
  private readonly shift: number;

  /** There are a power of two of weights, and `COLUMNS` more. A stored weight stands for `(stored - zero) * step`. */
  constructor(
    protected readonly weights: Weights,
    private readonly zero = 0,
    private readonly step = 1,
  ) {
    this.shift = Math.clz32(weights.length - COLUMNS) + 1;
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
    for (let answer = 0; answer <= last; answer += 2) {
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
