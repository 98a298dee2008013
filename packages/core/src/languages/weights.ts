import { parseTable } from "../table.ts";

/** A weight is stored as one of these characters, and the middle one is zero. */
const DIGITS = "abcdefghijklmnopqrstuvwxyz0ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ZERO = DIGITS.indexOf("0");
const STEP = 0.125;

export function encodeWeights(weights: Float32Array): string {
  const digitOf = (weight: number): string =>
    DIGITS[ZERO + Math.max(-ZERO, Math.min(ZERO, Math.round(weight / STEP)))]!;
  return Array.from(weights, digitOf)
    .join("")
    .replace(/.{128}/g, "$&\n");
}

export function decodeWeights(table: string): Float32Array {
  return Float32Array.from(parseTable(table).join(""), (digit) => (DIGITS.indexOf(digit) - ZERO) * STEP);
}
