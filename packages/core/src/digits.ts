import { replaceUnits } from "./mapped-text.ts";
import { DIGITS } from "./unicode.ts";

export const DIGIT_STYLES = ["persian", "ascii"] as const;
export type DigitStyle = (typeof DIGIT_STYLES)[number];

/** Where each style's digit stands in a row of `DIGITS`. */
const COLUMN = { ascii: 0, persian: 2 };
const VALUES = new Map(DIGITS.flatMap((row, value) => [...row].map((digit) => [digit, value])));

const otherDigits = (style: DigitStyle): RegExp =>
  new RegExp(`[${DIGITS.map((row) => row.replace(row[COLUMN[style]]!, "")).join("")}]`, "g");
const OTHERS = { persian: otherDigits("persian"), ascii: otherDigits("ascii") };

/** An ASCII, Arabic or Persian digit, as a character class. */
export const DIGIT = `[${DIGITS.join("")}]`;

/** Writes ASCII, Arabic and Persian digits in one style. The length does not change. */
export function writeDigits(text: string, style: DigitStyle): string {
  const column = COLUMN[style];
  return replaceUnits(text, OTHERS[style], (digit) => DIGITS[VALUES.get(digit)!]![column]!);
}
