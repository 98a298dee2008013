import {
  type Conversion,
  type Edit,
  type Language,
  LETTERS,
  otherLanguage,
  parseTable,
  type Range,
} from "@dabira/core/internal";
import { inflectFarsi } from "../lexicon/inflect.ts";
import { IN_WORD } from "../lexicon/respell.ts";
import { splitSuffixes } from "../words/suffixes.ts";
import { hasCue } from "./cues.ts";
import type { Decision } from "./decisions.ts";
import farsi from "./tables/fa-abbreviations.tsv";
import tajik from "./tables/tg-abbreviations.tsv";

/** A known abbreviation as it is typed, what it stands for, and the cues that it needs. */
export type Abbreviation = [form: string, meaning: string, cues?: string];

const FIRST_WORD = new RegExp(`^[${LETTERS.fa}${LETTERS.tg}]+`);
/** The suffixes of an abbreviation: after a hyphen, or in small letters after its capitals. */
const SUFFIXES = /(?:-|(?<=\p{Lu}{2}))(\p{Ll}{1,10})(?!\p{L})/uy;
const SENTENCE_GAP = /^(?:\s*$| \p{Lu})/u;

/** The known abbreviations of the language that is read, by their first word, longest first. */
export function readAbbreviations(to: Language): Map<string, Abbreviation[]> {
  const byWord = new Map<string, Abbreviation[]>();
  for (const row of parseTable(otherLanguage(to) === "tg" ? tajik : farsi) as Abbreviation[]) {
    const word = FIRST_WORD.exec(row[0])![0];
    byWord.set(word, [row, ...(byWord.get(word) ?? [])]);
  }
  return byWord;
}

/** Puts `text` in place of an abbreviation, with the Tajik suffixes that follow it. */
export function replaceAbbreviation(
  segment: string,
  conversion: Conversion,
  range: Range,
  text: string,
): Decision {
  SUFFIXES.lastIndex = range.end;
  const match = SUFFIXES.exec(segment);
  const suffixes = match && splitSuffixes(match[1]!, "tg");
  const end = suffixes ? range.end + match[0].length : range.end;
  const start = conversion.alignment![range.start]!;
  const last = conversion.alignment![end]!;
  // A number keeps a space before the word that its unit becomes, and an abbreviation's stop leaves one.
  const before = /[^\s(«"“/°–—-]/.test(conversion.text.charAt(start - 1)) ? " " : "";
  const after = /[\p{L}\p{N}]/u.test(conversion.text.charAt(last)) ? " " : "";
  const written =
    before + (suffixes ? inflectFarsi(text, segment.slice(range.start, range.end), suffixes) : text) + after;
  return { start: range.start, end, edits: [{ start, end: last, text: written }] };
}

/** Writes out the first of these abbreviations that the segment has at `start`. */
export function writeOut(
  segment: string,
  conversion: Conversion,
  start: number,
  known: readonly Abbreviation[],
): Decision | undefined {
  for (const [form, meaning, cues] of known) {
    let end = start + form.length;
    const hasStop = form.endsWith(".");
    if (!segment.startsWith(form, start)) continue;
    if (!hasStop && IN_WORD.test(segment.charAt(end)) && form !== form.toUpperCase()) continue;
    // In ҳ.ш. Душанбе, the ш is part of another abbreviation.
    if (segment[start - 1] === "." && IN_WORD.test(segment.charAt(start - 2))) continue;
    if (cues && !hasCue(cues.split(" "), segment, { start, end })) continue;
    // A stop that also ends the sentence stays. One that only shortens a unit (3 млн. нафар) goes.
    const rest = segment.slice(end, end + 3);
    if (hasStop && cues !== "_A" && !meaning.endsWith(".") && SENTENCE_GAP.test(rest)) end--;
    if (!hasStop && /^\.(?: \p{Ll}|,)/u.test(rest)) end++;
    return replaceAbbreviation(segment, conversion, { start, end }, meaning);
  }
  return undefined;
}

/** Farsi has no sign for "number". */
export function writeNumberSigns(text: string, edits: Edit[]): void {
  for (let start = text.indexOf("№"); start >= 0; start = text.indexOf("№", start + 1)) {
    const before = /[\p{L}\p{N}]/u.test(text.charAt(start - 1)) ? " " : "";
    if (
      /^ ?\p{Nd}/u.test(text.slice(start + 1, start + 3)) &&
      !/شماره ?$/.test(text.slice(Math.max(0, start - 6), start))
    )
      edits.push({ start, end: start + 1, text: `${before}شماره${text[start + 1] === " " ? "" : " "}` });
  }
}
