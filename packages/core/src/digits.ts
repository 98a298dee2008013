import { replaceUnits } from "./mapped-text.ts";

export const DIGIT_STYLES = ["persian", "ascii"] as const;
export type DigitStyle = (typeof DIGIT_STYLES)[number];

const ZERO = { persian: 0x06f0, ascii: 0x30 };
const OTHERS = { persian: /[0-9\u0660-\u0669]/g, ascii: /[\u0660-\u0669\u06f0-\u06f9]/g };

/** Writes ASCII, Arabic and Persian digits in one style. The length does not change. */
export function writeDigits(text: string, style: DigitStyle): string {
  // All three runs of digits start at a multiple of 16.
  return replaceUnits(text, OTHERS[style], (digit) =>
    String.fromCharCode(ZERO[style] + (digit.charCodeAt(0) & 15)),
  );
}
