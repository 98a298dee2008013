import { parseTable } from "../table.ts";

/** A weight is stored as one of these characters, and the middle one is zero. */
const DIGITS = "abcdefghijklmnopqrstuvwxyz0ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ZERO = DIGITS.indexOf("0");
export const STEP = 0.125;

export function encodeWeights(weights: Float32Array): string {
  const digitOf = (weight: number): string =>
    DIGITS[ZERO + Math.max(-ZERO, Math.min(ZERO, Math.round(weight / STEP)))]!;
  return Array.from(weights, digitOf)
    .join("")
    .replace(/.{128}/g, "$&\n");
}

/** The weights, as whole numbers of `STEP`. */
export function decodeWeights(table: string): Int8Array {
  const values = new Int8Array(128);
  for (let at = 0; at < DIGITS.length; at++) values[DIGITS.charCodeAt(at)] = at - ZERO;
  const weights = new Int8Array(new TextEncoder().encode(parseTable(table).join("")).buffer);
  return weights.map((digit) => values[digit]!);
}
