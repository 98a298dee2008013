import { ALPHABET, FARSI_MARKS, joinsForward, type Range, ZWNJ } from "@dabira/core/internal";
import type { FormalLexicon } from "./lexicon.ts";
import type { Parse } from "./parse.ts";
import { listOf } from "./spelling.ts";

/** A word, number or mark of a segment. */
export interface Token extends Range {
  /** A word has no vowel marks here, and has been joined to any suffix that stood apart. */
  text: string;
  /** Whether it is a word that may be edited. */
  isWord: boolean;
}

const LETTER = `[${ALPHABET.fa}${FARSI_MARKS}]`;
const TOKEN = new RegExp(`(${LETTER}+(?:${ZWNJ}${LETTER}+)*)|\\p{Nd}+|([^\\s${ZWNJ}])\\2*`, "gu");
const MARKS = new RegExp(`[${FARSI_MARKS}]`, "g");

/** Suffixes that people write after a space, and that are no words themselves. */
const LOOSE_SUFFIX = /^(?:ها(?:ی?(?:[متش]|[متش]ون)(?:و|ه|م)?|رو|یی?(?:ه|و|رو)|ست|س)|(?:[متش]ون)(?:و|ه|م)?)$/;
const LOOSE_AFTER_VOWEL = new Set(listOf("م ت ش س ست اس ایه"));
/** These look like suffixes, and are more often words. */
const ALSO_WORDS = new Set(listOf("شونه مونه تونه مونم تونم"));

function isLooseSuffix(word: string, suffix: string): boolean {
  if (word.length < 2 || ALSO_WORDS.has(suffix)) return false;
  if (suffix === "ای") return /^(?!ن?می)..+ه$/.test(word);
  return (
    LOOSE_SUFFIX.test(suffix) || (/[هی]$/.test(word) && word.length > 2 && LOOSE_AFTER_VOWEL.has(suffix))
  );
}

/** Splits a line that `toSegment` has normalized and masked. */
export function tokenize(segment: string): Token[] {
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(segment); match; match = TOKEN.exec(segment)) {
    const { 0: written, 1: letters, index: start } = match;
    const end = start + written.length;
    const text = letters?.replace(MARKS, "") || written;
    // A hashtag is a name, and a word with its vowels written out is spelt as its writer meant it.
    const isWord =
      letters !== undefined &&
      text !== "" &&
      written.length - text.length < 2 &&
      !"#_@".includes(segment[start - 1] ?? " ") &&
      segment[end] !== "_";
    const last = tokens.at(-1);
    if (isWord && last?.isWord && isNextTo(segment, last, start) && isLooseSuffix(last.text, text)) {
      last.text += (joinsForward(last.text.at(-1)!) ? ZWNJ : "") + text;
      last.end = end;
    } else tokens.push({ start, end, text, isWord });
  }
  return tokens;
}

/** Whether just one space parts a token from what starts at `start`. */
export const isNextTo = (segment: string, token: Range, start: number): boolean =>
  start === token.end + 1 && segment[token.end] === " ";

/** Before a pronoun بی is the preposition "without", and before two letters mostly the letter B. */
const WITHOUT = /^(?:.{1,2}|آنکه|اینکه|آنها|این|شما|هیچ)$/;

/** Whether two words are one compound, which the standard spelling joins with a half-space. */
export const isCompound = (
  first: string,
  { text, stem, verb, isKnown }: Parse,
  { compounds }: FormalLexicon,
): boolean =>
  compounds.has(first + ZWNJ + text) ||
  (!verb && (compounds.has(first + ZWNJ + stem) || (first === "بی" && isKnown && !WITHOUT.test(stem))));
