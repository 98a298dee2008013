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
import { createSyntaxFinder } from "./syntax/finder.ts";
import { IN_HINT, LITERAL_HINT, LITERALS } from "./syntax/literals.ts";

/** Stands in a masked text for syntax: a link, a path, a placeholder, a tag or code. */
export const LITERAL = "\ufffc";
/** Stands in a masked text for words in another script or another language. */
export const FOREIGN = "\ufffb";

/** Finds every mask. */
export const MASKS = new RegExp(`[${LITERAL}${FOREIGN}]`, "g");

const findLiterals = createSyntaxFinder([...LITERALS, [new RegExp(MASKS.source), MASKS.source]]);
const HINT = new RegExp(`${LITERAL_HINT}|${MASKS.source}`, "i");
const IN_LITERAL = signOf(new RegExp(`${IN_HINT}|${MASKS.source}`, "i"));
const MASK = signOf(MASKS);

function foreignMasker(language: Language): Step {
  const own = LETTERS[language] + (language === "fa" ? FARSI_MARKS : "");
  const letter = `[^\\P{L}${own}]`;
  // From one foreign letter to the last before our own script resumes, with any digits that touch them.
  const run = new RegExp(
    `(?:(?<!\\d)\\d[\\d+/=.:_*^-]{0,40})?${letter}(?:[^${own}${LITERAL}]{0,2000}${letter})?\\p{M}{0,20}(?:[-+/=.:_*^]{0,2}\\d{1,20}){0,8}`,
    "gu",
  );
  // Half of a surrogate pair may be half of a letter.
  return step(new RegExp(`${letter}|\\p{Cs}`, "u"), run, () => FOREIGN);
}
const FOREIGN_MASKERS = { fa: foreignMasker("fa"), tg: foreignMasker("tg") };

const withMasks = (source: MappedText, ranges: readonly Range[], text: string): MappedText =>
  editMapped(
    source,
    ranges.map(({ start, end }) => ({ start, end, text })),
  );

/** Puts `LITERAL` in place of each piece of syntax. */
export function maskLiterals(text: string): MappedText {
  const source: MappedText = { text, origin: undefined, isUnmapped: undefined, signs: survey(text) };
  const mayHaveLiteral = mayHave(source, IN_LITERAL) ? HINT.test(text) : text.includes(".рф");
  return mayHaveLiteral ? withMasks(source, findLiterals(text), LITERAL) : source;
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
  return withMasks(source, kept, FOREIGN);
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
export function unmask(
  target: MappedText,
  masked: MappedText,
  original: string,
  tidy = (text: string): string => text,
): MappedText {
  const ranges = maskedRanges(masked);
  if (ranges.length === 0) return target;
  let next = 0;
  const result = rewrite(target, MASKS, () => {
    const range = ranges[next++];
    return range ? tidy(original.slice(range.start, range.end)) : "";
  });
  if (next !== ranges.length) {
    throw new DabiraError(
      "ENGINE_FAILED",
      "The engine dropped or repeated a link or a word in another script.",
    );
  }
  return result;
}
