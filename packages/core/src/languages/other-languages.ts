import type { Language } from "../language.ts";
import { FARSI_MARKS, LETTERS as OWN_LETTERS, SCRIPT_LETTERS } from "../letters.ts";
import type { MappedText, Range } from "../mapped-text.ts";
import { mayHave, signOf } from "../signs.ts";
import { parseTable } from "../table.ts";
import formulas from "../tables/fa-formula-words.tsv";
import faWeights from "../tables/fa-other-languages.tsv";
import tgWeights from "../tables/tg-other-languages.tsv";
import { createWordFinder } from "../words/notes.ts";
import { findOtherClauses } from "./clauses.ts";
import { Evidence } from "./evidence.ts";

const WEIGHTS = { fa: faWeights, tg: tgWeights };
const loaded: Partial<Record<Language, Evidence>> = {};

function evidenceFor(language: Language): Evidence {
  loaded[language] ??= new Evidence(language, WEIGHTS[language]);
  return loaded[language];
}

/**
 * The log odds that a text of any length is in another language of this one's script: above 0 it more likely is.
 *
 * @example
 * otherLanguageOdds("хорошо", "tg") > 0; // true
 */
export function otherLanguageOdds(text: string, language: Language): number {
  return evidenceFor(language).weigh(text, 0, text.length);
}

const LETTERS = `${SCRIPT_LETTERS.fa}${SCRIPT_LETTERS.tg}`;
/** An initial or the letter of a list is no word. */
const WORDS = new RegExp(`[${LETTERS}](?:[${LETTERS}&_~]+|(?![.)]))`, "g");
const MARKS = new RegExp(`[${FARSI_MARKS}\u0640]`, "g");

/** An Arabic word as every keyboard spells it. */
const folded = (word: string): string =>
  word
    .replace(/[يى]/g, "ی")
    .replace(/[أإآٱ]/g, "ا")
    .replaceAll("ك", "ک")
    .replaceAll("ة", "ه");

const FORMULA_WORDS = new Set(parseTable(formulas).flatMap(([row]) => folded(row!).split(" ")));
const LONGEST_FORMULA = 10;
/** The log odds that two or three words need, since they may be a name or a term. */
const SHORT_DOUBT = 7;
/** And those that some word needs, so that a list of short words that could be either is converted. */
const CLEAR_WORD = 2;

/** Arabic's article, its own letters and its vowel marks. Few Arabic sentences go without them all. */
const ARABIC_SPELLING = new RegExp(`(?<![${LETTERS}])(?:[وبف]?ال|لل)[${LETTERS}]{2}|[ةيىكأإ\u064e-\u0652]`);
const OTHER_LETTER = new RegExp(`(?![${OWN_LETTERS.fa}])[${SCRIPT_LETTERS.fa}]`);
/** Without that spelling, up to this many words are the Arabic nouns of a Farsi phrase. */
const LONGEST_PHRASE = 6;

/** One word is always taken for a loan, and an Arabic formula such as بسم الله is a part of Persian. */
function isBorrowed(clause: string, language: Language): boolean {
  const words = clause.normalize("NFKC").replace(MARKS, "").match(WORDS) ?? [];
  if (words.length < 2 || words.join("").length < 5) return true;
  const evidence = evidenceFor(language);
  const odds = evidence.weigh(clause, 0, clause.length);
  if (evidence.strongest < CLEAR_WORD || (words.length < 4 && odds < SHORT_DOUBT)) return true;
  const isFarsiSpelling = language === "fa" && !OTHER_LETTER.test(clause) && !ARABIC_SPELLING.test(clause);
  if (isFarsiSpelling && words.length <= LONGEST_PHRASE) return true;
  return words.length <= LONGEST_FORMULA && words.every((word) => FORMULA_WORDS.has(folded(word)));
}

/** What the check reads otherwise before a line is normalized: other letters, and signs that can stand in a word. */
const IRREGULAR = signOf(
  new RegExp(
    `(?![${OWN_LETTERS.fa}${OWN_LETTERS.tg}])[${LETTERS}&_~\u0640\u00ad\u0300-\u036f\u200b\u200d-\u200f]`,
  ),
);
const clearWordFinders: Partial<Record<Language, (segment: string) => unknown[]>> = {};

/**
 * Whether a line is worth the check, given what it becomes when it is normalized. It needs a word that is clearly
 * foreign, and words are judged once, so most lines are spared.
 */
export function mayHaveOtherLanguage(line: MappedText, segment: string, language: Language): boolean {
  if (mayHave(line, IRREGULAR)) return true;
  clearWordFinders[language] ??= createWordFinder(language, (word) => {
    // The space keeps a lone letter from being taken for an initial.
    const spaced = word.length > 1 ? word : `${word} `;
    return otherLanguageOdds(spaced, language) >= CLEAR_WORD || undefined;
  });
  return clearWordFinders[language](segment).length > 0;
}

const BRACKET = /[«»“”„"()[\]]/;
const CLOSERS = /[.!?؟…۔:;؛]{0,40}/y;
const CLOSERS_AND_BRACKETS = /[.!?؟…۔:;؛«»“”„"()[\]]{0,40}/y;

/** Trims the spaces round some clauses, and takes in their own punctuation, which must not be converted either. */
function withPunctuation(text: string, range: Range): Range {
  const clauses = text.slice(range.start, range.end);
  let start = range.end - clauses.trimStart().length;
  const end = range.start + clauses.trimEnd().length;
  const hasBracket = BRACKET.test(clauses);
  if (hasBracket && /[«“„"([]/.test(text.charAt(start - 1))) start--;
  const closers = hasBracket ? CLOSERS_AND_BRACKETS : CLOSERS;
  closers.lastIndex = end;
  closers.test(text);
  return { start, end: closers.lastIndex };
}

/** The sentences and quotations of a text that are in another language of this one's script. Mask literals first. */
export function findOtherLanguages(text: string, language: Language): Range[] {
  const found = findOtherClauses(text, evidenceFor(language));
  if (found.length === 0) return found;
  return found
    .filter(({ start, end }) => !isBorrowed(text.slice(start, end), language))
    .map((range) => withPunctuation(text, range));
}
