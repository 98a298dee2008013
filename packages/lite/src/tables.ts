// How a table of weights is written in a model's text.
import { BASE, codesOf, DIGIT_ZERO, toDigits } from "./digits.ts";
import { Scorer } from "./scorer.ts";
import { SparseScorer } from "./sparse-scorer.ts";

export const STEP = 0.25;
/** A weight is one digit: a number of steps, and this many more. */
const MOST_STEPS = 25;
export const LARGEST_WEIGHT = MOST_STEPS * STEP;
const ZERO = DIGIT_ZERO + MOST_STEPS;

const digitOf = (weight: number): number => MOST_STEPS + Math.round(weight / STEP);

export const pack = (weights: Float32Array): string => toDigits(weights.map(digitOf));

/**
 * Writes the weights of at least `least` steps, each as its cell's distance from the last, its check and its size.
 * No two of them may share a cell. `bits` and `first` are those of the `SparseScorer`.
 */
export function packSparse(weights: Float32Array, bits: number, first: number, least: number): string {
  const [distances, checks, digits]: number[][] = [[], [], []];
  const cells = 2 ** bits;
  for (let cell = 0, last = 0; cell < cells; cell++) {
    let place = cell;
    while (place < weights.length && Math.abs(digitOf(weights[place]!) - MOST_STEPS) < least) place += cells;
    const isEmpty = place >= weights.length;
    if (isEmpty && cell - last < BASE - 1) continue;
    distances!.push(cell - last);
    checks!.push(isEmpty ? 0 : place >> bits);
    digits!.push(digitOf(weights[place] ?? 0));
    last = cell;
  }
  return [bits, first, ...[distances!, checks!, digits!].map(toDigits)].join(" ");
}

function unpackSparse([bits, first, ...rows]: string[]): Scorer {
  const [distances, checks, digits] = rows.map(codesOf) as [Uint8Array, Uint8Array, Uint8Array];
  const cells = new Uint16Array(2 ** Number(bits));
  for (let at = 0, cell = 0; at < distances.length; at++) {
    cell += distances[at]! - DIGIT_ZERO;
    cells[cell] = ((checks[at]! - DIGIT_ZERO) << 8) | ((digits[at]! - ZERO) & 0xff);
  }
  return new SparseScorer(cells, STEP, Number(bits), Number(first));
}

export const unpack = (text = ""): Scorer =>
  /^\d+ /.test(text) ? unpackSparse(text.split(" ")) : new Scorer(codesOf(text), { zero: ZERO, step: STEP });
