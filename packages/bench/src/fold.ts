import { DabiraError } from "@dabira/core";
import { checkCorpus, type References } from "@dabira/metrics";

// This is part of the score's definition, so it stays apart from the normalizer, which is free to improve.
const STANDARD_LETTERS: Readonly<Record<string, string>> = {
  // The old Tj fonts drew Tajik's letters in the places of these.
  ѓ: "ғ",
  ї: "ӣ",
  љ: "ҷ",
  њ: "ҳ",
  ќ: "қ",
  ў: "ӯ",
  ي: "ی",
  ى: "ی",
  ك: "ک",
  إ: "ا",
  ۀ: "ه",
};
const VARIANT = /[ѓїљњќўيىكإۀ]/g;
/** The silent vav, vowel marks, tatweel, the half-space and hyphens. */
const DELETED = /\(в\)|[\u064B-\u065F\u0670]|[\u0640\u200C\u00AD\u2010-]/g;
/** Russian ц, щ, ы and ь and Arabic ة count as letters, since loanwords are written with them. */
const NOT_LETTERS = /[^а-яёғӣқӯҳҷ\u0621-\u063A\u0641\u0642\u0644-\u0648پچژکگی]+/g;

/**
 * Reduces Tajik or Farsi to lower-case letters and single spaces, as the ParsTranslit paper does before
 * scoring. Digits and letters of other scripts become spaces too.
 *
 * @example
 * fold("Салом, дунё!"); // "салом дунё"
 */
export function fold(text: string): string {
  if (typeof text !== "string") {
    throw new DabiraError("INVALID_INPUT", `The text to fold must be a string, not ${typeof text}.`);
  }
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(VARIANT, (letter) => STANDARD_LETTERS[letter]!)
    .replace(DELETED, "")
    .replace(NOT_LETTERS, " ")
    .trim();
}

/** Folds the references of one segment, and leaves out those that fold to nothing. */
export function foldReferences(references: References): string[] {
  return [references].flat().map(fold).filter(Boolean);
}

/**
 * Folds both sides of a corpus, and skips the rows whose references fold to nothing. `rows` holds the index
 * that each kept row had.
 *
 * @example
 * const { hypotheses, references } = foldCorpus(["Салом!", "۱"], ["салом", "1"]); // ["салом"], [["салом"]]
 */
export function foldCorpus(
  hypotheses: readonly string[],
  references: readonly References[],
): { hypotheses: string[]; references: string[][]; rows: number[] } {
  checkCorpus(hypotheses, references);
  const folded = references.map(foldReferences);
  const rows = [...folded.keys()].filter((row) => folded[row]!.length > 0);
  return {
    hypotheses: rows.map((row) => fold(hypotheses[row]!)),
    references: rows.map((row) => folded[row]!),
    rows,
  };
}
