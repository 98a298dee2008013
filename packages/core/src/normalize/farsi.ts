import { writeDigits } from "../digits.ts";
import { FARSI_MARKS, joinsForward, LETTERS, ZWNJ } from "../letters.ts";
import { type MappedText, replacer, rewrite, type Step, step } from "../mapped-text.ts";
import { parseReplacements } from "../table.ts";
import variants from "../tables/fa-variants.tsv";
import { fixHalfSpaces, halfSpaceAfter } from "./half-spaces.ts";

const PRESENTATION_FORM = /[\ufb50-\ufdff\ufe70-\ufefc]/g;
const TATWEEL_SIGN = "\u0640";
const TATWEEL = /\u0640+/g;
const DECOMPOSED = /ا[\u0653-\u0655]|[وی]\u0654/g;
const ARABIC_DIGITS = /[\u0660-\u0669]+/g;
const MARK = new RegExp(`[${FARSI_MARKS}]`);
const MARKS = new RegExp(MARK, "g");

/** Word processors and old keyboards leave these where a half-space was meant. */
const HALF_SPACE_LIKE = "\\u001f¬\\u00ad\\u200c\\u200f";
const INVISIBLE = `[${HALF_SPACE_LIKE}\\u061c\\u200b\\u200d\\u200e\\u202a-\\u202e\\u2060\\ufeff]`;
const JOINING = [...LETTERS.fa].filter(joinsForward).join("");
/** Any run of them but a half-space that is right as it is, as nearly all are. */
const STRAY_INVISIBLES = new RegExp(
  `${INVISIBLE}(?<![${JOINING}]${ZWNJ}(?=[${LETTERS.fa}]))${INVISIBLE}*`,
  "g",
);
const MEANS_HALF_SPACE = new RegExp(`[${HALF_SPACE_LIKE}]`);
const IN_WORD = new RegExp(`[${LETTERS.fa}إ${FARSI_MARKS}]`);

/** Invisible characters that touch a Farsi word go, or become one half-space. Those in emoji stay. */
function fixInvisible({ 0: run, index, input }: RegExpExecArray): string {
  const before = IN_WORD.test(input.charAt(index - 1));
  const after = IN_WORD.test(input.charAt(index + run.length));
  // A vowel mark that was typed after a half-space belongs to the letter before it.
  if (before && MARK.test(input.charAt(index + run.length))) return "";
  if (before && after) return MEANS_HALF_SPACE.test(run) ? halfSpaceAfter(input, index) : "";
  return before || after ? "" : run;
}

/** A tatweel that touches no letter was typed as a dash. One after a lone ه keeps it from looking like ۵. */
function fixTatweel({ 0: run, index, input }: RegExpExecArray): string {
  const isLoneHeh =
    input[index - 1] === "ه" && !IN_WORD.test(input.charAt(index - 2) + input.charAt(index + run.length));
  if (isLoneHeh) return TATWEEL_SIGN;
  return IN_WORD.test(input.charAt(index - 1) + input.charAt(index + run.length))
    ? ""
    : "–".repeat(run.length);
}

const STEPS = [
  // The isolated form of a vowel mark folds to a space and the mark.
  step(PRESENTATION_FORM, PRESENTATION_FORM, ([form]) => form.normalize("NFKC").trimStart()),
  replacer(parseReplacements(variants)),
  step(TATWEEL, TATWEEL, fixTatweel),
  step(new RegExp(INVISIBLE), STRAY_INVISIBLES, fixInvisible),
  // Unicode composes the hamza with Arabic yeh only.
  step(/[\u0653-\u0655]/, DECOMPOSED, ([pair]) => pair.replace("ی", "ي").normalize("NFC")),
  step(ARABIC_DIGITS, ARABIC_DIGITS, ([digits]) => writeDigits(digits, "persian")),
  fixHalfSpaces,
];

export const normalizeFarsi: Step = (source) => STEPS.reduce((text, next) => next(text), source);

export function removeVowelMarks(source: MappedText): MappedText {
  return rewrite(source, MARKS, () => "");
}
