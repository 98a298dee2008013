import { DabiraError } from "./errors.ts";
import type { Language } from "./language.ts";
import { findOtherLanguages } from "./languages/other-languages.ts";
import { FARSI_MARKS, LETTERS } from "./letters.ts";
import {
  editMapped,
  type MappedText,
  matchesOf,
  originOf,
  type Range,
  rewrite,
  type Step,
  step,
} from "./mapped-text.ts";
import { mayHave, signOf, survey } from "./signs.ts";

/** Stands in a masked text for a link, an address, a placeholder or a tag. */
export const LITERAL = "\ufffc";
/** Stands in a masked text for words in another script or another language. */
export const FOREIGN = "\ufffb";

/** Finds every mask. */
export const MASKS = new RegExp(`[${LITERAL}${FOREIGN}]`, "g");

// Repeats are bounded, or begin at a word's start, so that no text takes quadratic time.
const URL_CHAR = `[^\\s<>"«»“”،؛]`;
const URL_REST = `${URL_CHAR}{0,8000}(?<![.,;:!?؟…')\\]}])`;
const NAME = "[\\w\\u0400-\\u04ff\\u0621-\\u06d3.-]";
const LITERALS = new RegExp(
  [
    `\\b(?:[a-z][a-z0-9+.-]{1,15}://|www\\.|mailto:|tel:(?=[+\\d]))${URL_REST}`,
    `(?<![\\w.-])(?:[\\w-]{1,63}\\.){1,8}[a-z]{2,24}(?::\\d{1,5})?/${URL_REST}`,
    `(?<!${NAME}|[+%])(?:${NAME}|[+%]){1,64}@${NAME}{1,255}\\.(?:[a-z]{2,24}|[\\u0400-\\u04ff]{2,24})`,
    "@\\w{1,64}",
    "(?<![\\d.])\\d{1,3}(?:\\.\\d{1,3}){3}(?::\\d{1,5})?(?!\\.?\\d)",
    `\\{\\{ ?${NAME}{1,80} ?\\}\\}`,
    `[$%]?\\{${NAME}{0,80}(?:[:!][!-z]{1,20})?\\}`,
    "%(?:\\d{1,2}\\$|\\(\\w{1,80}\\))?[-+#0]?\\d{0,3}(?:\\.\\d{1,3})?[sdifuxeg@]",
    "(?<!\\d)%[1-9](?!\\d)",
    "</?[a-z][\\w:-]{0,40}(?: [^<>\\r\\n]{0,2000})?/?>|</?\\d{1,3}/?>",
    "&(?:[a-z][a-z0-9]{1,31}|#\\d{1,7}|#x[\\da-f]{1,6});",
    "\\d\\ufe0f?\\u20e3",
    MASKS.source,
  ].join("|"),
  "gi",
);
/** Every literal has one of these. Most prose has none, and skips the slow pattern. */
const LITERAL_HINT = /[/@{%<&\ufffb\ufffc]|\u20e3|[w\d]\.\w|[ol]:/i;
const IN_HINT = signOf(/[/@{%<&\ufffb\ufffcwol\d]|\u20e3/i);
const MASK = signOf(MASKS);

function foreignMasker(language: Language): Step {
  const own = LETTERS[language] + (language === "fa" ? FARSI_MARKS : "");
  const letter = `[^\\P{L}${own}]`;
  // From one foreign letter to the last before our own script resumes, with any digits that touch them.
  const run = new RegExp(
    `\\d{0,20}${letter}(?:[^${own}${LITERAL}]{0,2000}${letter})?\\p{M}{0,20}(?:[-.:/_]?\\d{1,20}){0,8}`,
    "gu",
  );
  // Half of a surrogate pair may be half of a letter.
  return step(new RegExp(`${letter}|\\p{Cs}`, "u"), run, () => FOREIGN);
}
const FOREIGN_MASKERS = { fa: foreignMasker("fa"), tg: foreignMasker("tg") };

/** Puts `LITERAL` in place of each link, address, placeholder and tag. */
export function maskLiterals(text: string): MappedText {
  const source: MappedText = { text, origin: undefined, isUnmapped: undefined, signs: survey(text) };
  return mayHave(source, IN_HINT) && LITERAL_HINT.test(text)
    ? rewrite(source, LITERALS, () => LITERAL)
    : source;
}

/** Puts `FOREIGN` in place of each run of words that are not in this language's letters. */
export function maskForeign(source: MappedText, language: Language): MappedText {
  return FOREIGN_MASKERS[language](source);
}

/** Puts `FOREIGN` in place of each sentence or quotation in another language of the same script. */
export function maskOtherLanguages(
  source: MappedText,
  language: Language,
  isWanted?: (range: Range, text: string) => boolean,
): MappedText {
  const found = findOtherLanguages(source.text, language);
  if (found.length === 0) return source;
  const kept = found.filter((range) => !isWanted?.(range, source.text));
  return editMapped(
    source,
    kept.map((range) => ({ ...range, text: FOREIGN })),
  );
}

/** Where in the original each mask's text lies, in order. */
export function maskedRanges(masked: MappedText): Range[] {
  if (!mayHave(masked, MASK)) return [];
  return matchesOf(masked.text, MASKS).map(({ index }) => ({
    start: originOf(masked, index),
    end: originOf(masked, index + 1),
  }));
}

/** Puts the original's text back in place of the masks of `target`, which are those of `masked` in order. */
export function unmask(target: MappedText, masked: MappedText, original: string): MappedText {
  const ranges = maskedRanges(masked);
  if (ranges.length === 0) return target;
  let next = 0;
  const result = rewrite(target, MASKS, () => {
    const range = ranges[next++];
    return range ? original.slice(range.start, range.end) : "";
  });
  if (next !== ranges.length) {
    throw new DabiraError(
      "ENGINE_FAILED",
      "The engine dropped or repeated a link or a word in another script.",
    );
  }
  return result;
}
