import { checkText } from "./checks.ts";
import type { Language } from "./language.ts";
import { maskLiterals } from "./spans.ts";

/** Detection reads this many UTF-16 units from the first Tajik or Farsi letter, so a stream can do it too. */
export const DETECTION_WINDOW = 20_000;

const CYRILLIC = "\\u0400-\\u052f";
const ARABIC =
  "\\u0620-\\u063f\\u0641-\\u064a\\u066e-\\u06d3\\u0750-\\u077f\\ufb50-\\ufd3d\\ufd50-\\ufdfc\\ufe80-\\ufefc";
const EITHER = new RegExp(`[${CYRILLIC}${ARABIC}]`);
const WORDS = new RegExp(`([${CYRILLIC}]+)|[${ARABIC}]+`, "g");

/**
 * The language whose script has more letters in the text, links aside; `undefined` if it has neither.
 *
 * @example
 * detectLanguage("Салом"); // "tg"
 */
export function detectLanguage(text: string): Language | undefined {
  if (!EITHER.test(checkText(text))) return undefined;
  const masked = maskLiterals(text).text;
  const start = masked.search(EITHER);
  if (start < 0) return undefined;
  let lead = 0;
  for (const [word, cyrillic] of masked.slice(start, start + DETECTION_WINDOW).matchAll(WORDS)) {
    lead += cyrillic ? word.length : -word.length;
  }
  return lead >= 0 ? "tg" : "fa";
}
