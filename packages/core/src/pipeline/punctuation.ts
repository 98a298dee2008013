import type { Language } from "../language.ts";
import { replaceUnits } from "../mapped-text.ts";
import { signOf } from "../signs.ts";

const MARKS: Record<string, string> = {
  ",": "،",
  ";": "؛",
  "?": "؟",
  "%": "٪",
  "،": ",",
  "؛": ";",
  "؟": "?",
  "٪": "%",
  "۔": ".",
  "٫": ",",
  "٬": "\u00a0",
};

// A comma inside a number may be a decimal point or may group thousands, so it is left to `writeDecimals`.
const CONVERTIBLE = { fa: /[;?]|,(?<!\d,(?=\d))|%(?<=\d ?%)/g, tg: /[،؛؟٪۔٫٬]/g };
/** Curly quotes do not mirror, so they face the wrong way in right-to-left text. */
const CURLY_QUOTED = /[“„]([^“„”]*)[”“]/g;

export const PUNCTUATION = signOf(new RegExp(`[${Object.keys(MARKS).join("")}“„]`));

/** Writes punctuation as the readers of `to` do. The length does not change. */
export function writePunctuation(text: string, to: Language): string {
  const quoted = to === "fa" && /[“„]/.test(text) ? text.replace(CURLY_QUOTED, "«$1»") : text;
  return replaceUnits(quoted, CONVERTIBLE[to], (mark) => MARKS[mark]!);
}

/** A comma before one or two digits and a unit. After a plural, it may part a list: моддаҳои 5,6. */
const DECIMAL_COMMA = /,(?<=(?<![\d.,]|های )\d{1,9},)(?=\d\d?(?: ?٪| [ء-ی]{2}))/g;

/** Writes Farsi's decimal mark where a comma can be nothing else. */
export function writeDecimals(text: string): string {
  return replaceUnits(text, DECIMAL_COMMA, () => "٫");
}

/** A country code before it, or pairs of digits after it, make it a gap in a phone number. */
const THOUSANDS_GAP =
  /\d (?<=(?<![\d.,])\d{1,3}(?: \d{3}){0,6} )(?=\d{3}(?!\d|[ -]\d\d[ -]\d))(?<!\+[\d ]{1,15})/g;

/** Right-to-left text draws 1 200 000 as 000 200 1, unless no-break spaces hold the groups together. */
export function bindThousands(text: string): string {
  return replaceUnits(text, THOUSANDS_GAP, () => "\u00a0");
}
