import { checkText } from "../checks.ts";
import { detectLanguage } from "../detect.ts";
import { DIGIT_STYLES, type DigitStyle, writeDigits } from "../digits.ts";
import { LANGUAGE, type Language } from "../language.ts";
import { follower, type MappedText } from "../mapped-text.ts";
import { checkOptions } from "../options/check.ts";
import * as is from "../options/rules.ts";
import { maskedRanges, maskLiterals, maskOtherLanguages, unmask } from "../spans.ts";
import { normalizeFarsi, removeVowelMarks } from "./farsi.ts";
import { normalizeTajik } from "./tajik.ts";

export interface NormalizeOptions {
  /** Default: detected from the script. */
  language?: Language;
  /** Default: Arabic digits become Persian ones in Farsi, and the rest stay. */
  digits?: DigitStyle;
  /** What becomes of Farsi vowel marks. Default: `"keep"`. */
  diacritics?: "keep" | "remove";
}

export const NORMALIZERS = { fa: normalizeFarsi, tg: normalizeTajik };

const OPTIONS = {
  language: LANGUAGE,
  digits: is.oneOf(DIGIT_STYLES),
  diacritics: is.oneOf(["keep", "remove"]),
};

function normalizeMasked(
  text: string,
  options: NormalizeOptions,
  isUnmapped: boolean,
): { result: MappedText; masked: MappedText } {
  checkText(text);
  checkOptions(options, OPTIONS);
  const { digits, diacritics, language = detectLanguage(text) } = options;

  const masked = language ? maskOtherLanguages(maskLiterals(text), language) : maskLiterals(text);
  let result: MappedText = { text: masked.text, origin: masked.origin, isUnmapped, signs: masked.signs };
  if (language) result = NORMALIZERS[language](result);
  if (diacritics === "remove") result = removeVowelMarks(result);
  if (digits) result = { ...result, text: writeDigits(result.text, digits) };
  return { result: unmask(result, masked, text), masked };
}

/**
 * `normalize`, with the place in the input of each character of the result.
 *
 * @example
 * originOf(normalizeWithOffsets("کتـــاب"), 2); // 5
 */
export function normalizeWithOffsets(text: string, options: NormalizeOptions = {}): MappedText {
  const { result, masked } = normalizeMasked(text, options, false);
  // What is put back in place of a mask all points at the mask, but each character has a place of its own.
  const inResult = follower(result);
  for (const { start, end } of result.origin ? maskedRanges(masked) : []) {
    const at = inResult(start + 1) - (end - start);
    for (let step = 0; step < end - start; step++) result.origin![at + step] = start + step;
  }
  return result.origin ? { text: result.text, origin: result.origin } : { text: result.text };
}

/**
 * Gives Tajik or Farsi text its standard letters and half-spaces. Links and other languages are not touched.
 *
 * @example
 * normalize("گل ها", { language: "fa" }); // "گل‌ها"
 * normalize("ќишлоќ"); // "қишлоқ"
 */
export function normalize(text: string, options: NormalizeOptions = {}): string {
  return normalizeMasked(text, options, true).result.text;
}
