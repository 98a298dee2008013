// Which words may need an editor. That is asked once for each different word, and only of those that have a clue.
import {
  ALPHABET,
  createWordFinder,
  detached,
  type Found,
  type Language,
  otherLanguage,
} from "@dabira/core/internal";
import { type Abbreviation, readAbbreviations } from "./abbreviations.ts";
import { Clues, EDGE } from "./clues.ts";
import { CONJUNCTIONS } from "./commas.ts";
import { JOINT_CLUES, jointOf } from "./compounds.ts";
import { LOOSE_SUFFIXES, MEASURES } from "./hyphens.ts";
import { type Initials, initialsOf } from "./initialisms.ts";
import { OBJECT_OR_NOUN, POSSESSIVE, POSSESSIVE_CLUES } from "./joins.ts";
import type { Lead, Loans } from "./loans.ts";
import { remember } from "./remember.ts";
import { stemsWithFarsiVariants } from "./spelling.ts";
import { SECOND_HALF, SET_COMPOUND_CLUES, standardTajikWord, tajikSpellingClues } from "./tajik-spelling.ts";
import { TITLE_WORDS, type TitleRule, titleRulesOf } from "./titles.ts";

/** What a source word may be. Its context decides. */
export interface Leads {
  abbreviations?: Abbreviation[];
  loan?: Lead;
  initials?: Initials;
  /** A Farsi letter on its own, which may start an abbreviation. */
  isLetter: boolean;
  isKi: boolean;
  /** Its Farsi has more than one spelling. */
  varies: boolean;
  /** A Farsi suffix, which may lean on a quotation or a number. */
  isSuffix: boolean;
  isMeasure: boolean;
  /** Where a Tajik compound's second half starts, if Farsi must not part it. */
  joint: number;
  isAnd: boolean;
  hasPossessive: boolean;
  endsInAyn: boolean;
  /** Its last ش is a pronoun before a verb, and a noun's ending elsewhere. */
  mayBeObject: boolean;
  /** For a loan that can start the name of an institution. */
  titleRules?: TitleRule[];
}

/** A Tajik word of the engine's that is not in its standard spelling, or that one of the rules for Tajik starts from. */
export interface Written {
  /** Its standard spelling, if that is another. */
  standard: string | undefined;
  conjunction: string | undefined;
  isSecondHalf: boolean;
  titleRules: TitleRule[] | undefined;
}

const whole = (word: string): string => EDGE + word.toLowerCase() + EDGE;

/** Gives a function that finds the source words that may need an editor, on the way to one language. */
export function createLeadFinder(to: Language, loans: Loans): (segment: string) => Found<Leads>[] {
  const from = otherLanguage(to);
  const known = readAbbreviations(to);
  const varying = to === "fa" ? stemsWithFarsiVariants() : [];
  const words = [
    ...known.keys(),
    ...(to === "fa" ? ["ки"] : [...ALPHABET.fa, ...LOOSE_SUFFIXES, ...MEASURES, ...OBJECT_OR_NOUN]),
  ];
  const ofLoans = loans.finder.clues();
  const others = to === "fa" ? [...varying, ...JOINT_CLUES] : [...POSSESSIVE_CLUES, `ع${EDGE}`];
  const clues = new Clues(from, [...ofLoans.clues, ...words.map(whole), ...others], ofLoans.stems);
  return createWordFinder(from, (slice) => {
    if (!clues.areIn(slice)) return undefined;
    const word = detached(slice);
    const lower = to === "fa" ? word.toLowerCase() : word;
    const initials = lower === word ? undefined : initialsOf(word);
    const loan = loans.lookUp(word);
    const leads: Leads = {
      abbreviations: known.get(word) ?? (initials && known.get(initials.letters.toUpperCase())),
      loan,
      initials,
      isLetter: to === "tg" && word.length === 1 && word !== "و",
      isKi: lower === "ки",
      varies: varying.some((stem) => lower.includes(stem)),
      isSuffix: to === "tg" && LOOSE_SUFFIXES.includes(word),
      isMeasure: MEASURES.includes(word),
      joint: to === "fa" ? jointOf(lower) : 0,
      isAnd: word === "و",
      hasPossessive: to === "tg" && POSSESSIVE.test(word),
      titleRules: loan?.spelt ? titleRulesOf(`${loan.spelt}и`) : undefined,
      endsInAyn: word.length > 2 && word.endsWith("ع"),
      mayBeObject: OBJECT_OR_NOUN.includes(word),
    };
    return Object.values(leads).some(Boolean) ? leads : undefined;
  });
}

/** Gives a function that finds the words of an engine's Tajik that may need an editor. */
export function createTajikFinder(): (text: string) => Found<Written>[] {
  const clues = new Clues("tg", [
    ...[...CONJUNCTIONS, ...TITLE_WORDS].map(whole),
    ...SET_COMPOUND_CLUES,
    ...tajikSpellingClues(),
  ]);
  const lookUp = remember((word): Written => {
    const standard = standardTajikWord(word);
    return {
      standard: standard === word ? undefined : standard,
      conjunction: CONJUNCTIONS.has(standard.toLowerCase()) ? standard.toLowerCase() : undefined,
      titleRules: titleRulesOf(standard),
      isSecondHalf: SECOND_HALF.test(standard),
    };
  });
  return (text) => {
    const found: Found<Written>[] = [];
    for (const { start, end } of clues.wordsIn(text))
      found.push({ start, end, value: lookUp(text.slice(start, end)) });
    return found;
  };
}
