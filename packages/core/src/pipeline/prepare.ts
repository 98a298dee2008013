import type { Language } from "../language.ts";
import { mayHaveOtherLanguage } from "../languages/other-languages.ts";
import { isVowelledHalfLine } from "../languages/vowelled.ts";
import { DIRECTION_MARKS, LETTERS, lineEndOf, NEAREST } from "../letters.ts";
import { type MappedText, replacer, step } from "../mapped-text.ts";
import { NORMALIZERS } from "../normalize/normalize.ts";
import { maskForeign, maskLiterals, maskOtherLanguages } from "../spans.ts";
import { branchesOf } from "../syntax/messages.ts";
import { readDecimalSlash } from "./decimal-slash.ts";
import { type Lifted, liftMarkup } from "./inline-markup.ts";

export interface Line {
  /** Where the line starts in the whole text. */
  start: number;
  original: string;
  /** The line as an engine reads it. */
  segment: MappedText;
  /** The segment's text as it was typed, if it has been mended since. */
  typed?: string;
  /** Whether there is anything in it for an engine to convert. */
  hasLetters: boolean;
  /** Inline tags and an accelerator, which the segment is without. */
  lifted?: Lifted[];
}

const HAS_LETTER = { fa: new RegExp(`[${LETTERS.fa}]`), tg: new RegExp(`[${LETTERS.tg}]`) };
const TO_ALPHABET = { fa: replacer(new Map([...NEAREST.fa, ["\u0640", ""]])), tg: replacer(NEAREST.tg) };

/** They were set for the other script's direction. A line of nothing else stays, so that it is still a line. */
const MARKS = new RegExp(`[${DIRECTION_MARKS}]+`, "g");
const dropDirectionMarks = step(MARKS, MARKS, ({ 0: marks, input }) => (marks === input ? marks : ""));

function normalized(masked: MappedText, from: Language): MappedText {
  return maskForeign(TO_ALPHABET[from](NORMALIZERS[from](masked)), from);
}

/** A line known to be in this language, as engines read it: normalized, in the alphabet's letters, and masked. */
export function toSegment(line: string, from: Language): MappedText {
  return normalized(maskLiterals(line), from);
}

/** A segment in which other languages of the same script are masked too, but for the parts that are wanted. */
function ownSegment(line: string, from: Language, isWanted?: typeof isVowelledHalfLine): MappedText {
  const literal = maskLiterals(line);
  const segment = normalized(literal, from);
  if (!mayHaveOtherLanguage(literal, segment.text, from)) return segment;
  const masked = maskOtherLanguages(literal, from, isWanted);
  return masked === literal ? segment : normalized(masked, from);
}

function lineToEdit(original: string, start: number, from: Language): Line {
  const segment = ownSegment(original, from);
  const hasLetters = HAS_LETTER[from].test(segment.text);
  return { start, original, segment, typed: undefined, hasLetters, lifted: undefined };
}

function lineToConvert(original: string, start: number, from: Language): Line {
  const isFarsi = from === "fa";
  let segment = dropDirectionMarks(ownSegment(original, from, isFarsi ? isVowelledHalfLine : undefined));
  if (isFarsi) segment = readDecimalSlash(segment);
  const hasLetters = HAS_LETTER[from].test(segment.text);
  const markup = hasLetters ? liftMarkup(segment, original) : undefined;
  return {
    start,
    original,
    segment: markup?.[0] ?? segment,
    typed: undefined,
    hasLetters,
    lifted: markup?.[1],
  };
}

/**
 * The lines of a text that are not empty, with syntax and other languages masked. Lines to `edit` in their own
 * script lose no markup and no direction marks.
 */
export function prepare(text: string, from: Language, purpose: "convert" | "edit" = "convert"): Line[] {
  const lineOf = purpose === "convert" ? lineToConvert : lineToEdit;
  const lines: Line[] = [];
  for (let start = 0, end = 0; start < text.length; start = end + 1) {
    end = lineEndOf(text, start);
    if (end === start) continue;
    const original = text.slice(start, end);
    const branches = branchesOf(original);
    if (!branches) lines.push(lineOf(original, start, from));
    else
      for (const branch of branches)
        lines.push(lineOf(original.slice(branch.start, branch.end), start + branch.start, from));
  }
  return lines;
}
