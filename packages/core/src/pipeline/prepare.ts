import type { Language } from "../language.ts";
import { isVowelledHalfLine } from "../languages/vowelled.ts";
import { LETTERS, LINE_BREAKS, NEAREST } from "../letters.ts";
import { type MappedText, replacer } from "../mapped-text.ts";
import { NORMALIZERS } from "../normalize/normalize.ts";
import { maskForeign, maskLiterals, maskOtherLanguages } from "../spans.ts";

export interface Line {
  /** Where the line starts in the whole text. */
  start: number;
  original: string;
  /** The line as an engine reads it. */
  segment: MappedText;
  /** Whether there is anything in it for an engine to convert. */
  hasLetters: boolean;
}

const LINE_BREAK = new RegExp(`[${LINE_BREAKS}]`, "g");
const HAS_LETTER = { fa: new RegExp(`[${LETTERS.fa}]`), tg: new RegExp(`[${LETTERS.tg}]`) };
const TO_ALPHABET = { fa: replacer(NEAREST.fa), tg: replacer(NEAREST.tg) };

function normalized(masked: MappedText, from: Language): MappedText {
  return maskForeign(TO_ALPHABET[from](NORMALIZERS[from](masked)), from);
}

/** A line known to be in this language, as engines read it: normalized, in the alphabet's letters, and masked. */
export function toSegment(line: string, from: Language): MappedText {
  return normalized(maskLiterals(line), from);
}

/** The lines of a text that are not empty. Other languages are masked, but for Arabic verse if it `readsVerse`. */
export function prepare(text: string, from: Language, readsVerse = true): Line[] {
  const isWanted = readsVerse && from === "fa" ? isVowelledHalfLine : undefined;
  const lines: Line[] = [];
  for (let start = 0, end = 0; start < text.length; start = end + 1) {
    LINE_BREAK.lastIndex = start;
    end = LINE_BREAK.test(text) ? LINE_BREAK.lastIndex - 1 : text.length;
    if (end === start) continue;
    const original = text.slice(start, end);
    const segment = normalized(maskOtherLanguages(maskLiterals(original), from, isWanted), from);
    lines.push({ start, original, segment, hasLetters: HAS_LETTER[from].test(segment.text) });
  }
  return lines;
}
