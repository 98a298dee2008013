// Where an engine joins two Farsi words into one Tajik word, the joint has a spelling of its own.
import type { Conversion, Edit, Range } from "@dabira/core/internal";
import { isLetter } from "../tagging/symbols.ts";
import { EDGE } from "./clues.ts";

const VOWEL = /[аеёиӣоуӯэюя]/i;
export const POSSESSIVE = /[هی]\u200c[متش]ان$/;
export const POSSESSIVE_CLUES = [..."هی"].flatMap((last) =>
  [..."متش"].map((person) => `${last}${person}ان${EDGE}`),
);

/** The conjunction is ва on its own, and -у or -ву on the word before it. */
export function mendAnd(segment: string, { text, alignment }: Conversion, at: number, edits: Edit[]): void {
  if (at < 2 || segment[at - 1] !== " " || segment.charAt(at + 1) !== " ") return;
  const start = alignment![at]!;
  const end = alignment![at + 1]!;
  const before = text.charAt(start - 1);
  if (text.startsWith("ва", start)) {
    if (before !== " " && isLetter(before)) edits.push({ start, end, text: VOWEL.test(before) ? "ву" : "у" });
  } else if (before === " " && /^(?:в?у|ю) /.test(text.slice(start, end + 1)))
    edits.push({ start, end, text: "ва" });
}

/** Farsi does not write the а of -амон, -атон and -ашон: خانه‌مان is хонаамон. */
export function mendPossessive({ text, alignment }: Conversion, wordEnd: number, edits: Edit[]): void {
  const start = alignment![wordEnd - 3]!;
  const joint = text.slice(Math.max(0, start - 2), start + 1);
  if (/[аиӣя][мтш]$/.test(joint) && !/^(?:[аиӣя]а|ҳа)/.test(joint))
    edits.push({ start, end: start, text: "а" });
}

/** Adjectives with the pronoun ـش that are spelt like a noun: پیدایش is пайдояш, and пайдоиш "origin". */
export const OBJECT_OR_NOUN = ["پیدا", "جدا", "رها", "آشنا"].map((adjective) => `${adjective}یش`);
const LIGHT_VERB =
  / (?:خواه\S{1,3} )?(?:ن?می\u200c?|[نب])?(?:کرد|کن(?:[مید]|ی[مد]|ند)?(?!\p{L})|شد|شود|نیست)/uy;

/** Before the verb that it makes a compound with, such a word is no noun. */
export function mendObject(
  segment: string,
  { text, alignment }: Conversion,
  word: Range,
  edits: Edit[],
): void {
  LIGHT_VERB.lastIndex = word.end;
  if (!LIGHT_VERB.test(segment)) return;
  const [start, end] = [alignment![word.start]!, alignment![word.end]!];
  const ending = /й?иши?$/.exec(text.slice(start, end));
  if (ending) edits.push({ start: start + ending.index, end, text: "яш" });
}

/** A last ع is ъ unless the ezafe follows. Engines learn to drop it there, and then drop it elsewhere too. */
export function mendAyn({ text, alignment }: Conversion, wordEnd: number, edits: Edit[]): void {
  const end = alignment![wordEnd]!;
  if (/^[аеоуӯ](?:ро)?(?![а-ӿ])/.test(text.slice(Math.max(0, end - 1), end + 3)))
    edits.push({ start: end, end, text: "ъ" });
}
