import {
  ALPHABET,
  type Conversion,
  type Edit,
  type Language,
  type LoanStyle,
  otherLanguage,
} from "@dabira/core/internal";
import { type Abbreviation, readAbbreviations, writeOut } from "./abbreviations.ts";
import { addCapitals } from "./capitals.ts";
import { addCommas, dropComma, TAKES_COMMA } from "./commas.ts";
import { applyDecisions, type Decision } from "./decisions.ts";
import { joinSuffixes, partSuffixes } from "./hyphens.ts";
import { type Initials, initialsOf, spellInFarsi, spellInTajik } from "./initialisms.ts";
import { mendJoins } from "./joins.ts";
import { type Lead, Loans } from "./loans.ts";
import {
  joinSetCompounds,
  mergeVariants,
  respellWords,
  standardFarsi,
  stemsWithFarsiVariants,
} from "./spelling.ts";
import { SECOND_HALF, SET_COMPOUND_CLUES, standardTajikWord, tajikSpellingClues } from "./tajik-spelling.ts";
import { createWordFinder, EDGE, type Found } from "./word-finder.ts";

/** What a source word may be. Its context decides. */
interface Leads {
  abbreviations?: Abbreviation[];
  loan?: Lead;
  initials?: Initials;
  /** A Farsi letter on its own, which may start an abbreviation. */
  isLetter: boolean;
  isKi: boolean;
  /** Its Farsi has more than one spelling. */
  varies: boolean;
}

const whole = (word: string): string => EDGE + word.toLowerCase() + EDGE;

/** Gives a function that finds the source words that may need an editor, on the way to one language. */
function createLeadFinder(to: Language, loans: Loans): (segment: string) => Found<Leads>[] {
  const known = readAbbreviations(to);
  const varying = to === "fa" ? stemsWithFarsiVariants() : [];
  const words = [...known.keys(), ...(to === "fa" ? ["ки"] : ALPHABET.fa.replace("و", ""))];
  return createWordFinder(otherLanguage(to), [...loans.clues(), ...words.map(whole), ...varying], (word) => {
    const lower = word.toLowerCase();
    const initials = initialsOf(word);
    const leads: Leads = {
      abbreviations: known.get(word) ?? known.get(initials?.letters.toUpperCase() ?? ""),
      loan: loans.lookUp(word),
      initials,
      isLetter: to === "tg" && word.length === 1 && word !== "و",
      isKi: lower === "ки",
      varies: varying.some((stem) => lower.includes(stem)),
    };
    return Object.values(leads).some(Boolean) ? leads : undefined;
  });
}

/** Gives a function that finds the Tajik words that are not in their standard spelling, need a comma, or may end a set compound. */
function createTajikFinder(): (text: string) => Found<string>[] {
  const clues = [...[...TAKES_COMMA].map(whole), ...SET_COMPOUND_CLUES, ...tajikSpellingClues()];
  return createWordFinder("tg", clues, (word) => {
    const standard = standardTajikWord(word);
    return standard !== word || TAKES_COMMA.has(word) || SECOND_HALF.test(word) ? standard : undefined;
  });
}

/** The steps for one direction. All their edits are of the engine's own text, and are applied at once. */
class Editor {
  private readonly loans: Loans;
  private readonly findLeads: (segment: string) => Found<Leads>[];
  private findInTajik?: (text: string) => Found<string>[];

  constructor(private readonly to: Language) {
    this.loans = new Loans(to);
    this.findLeads = createLeadFinder(to, this.loans);
  }

  edit(segment: string, answer: Conversion, loans: LoanStyle): Conversion {
    const conversion = answer.words ? { ...answer, words: mergeVariants(answer, this.to) } : answer;
    const words = this.findLeads(segment);
    const decisions: Decision[] = [];
    let done = 0;
    for (const word of words) {
      const decision = word.start >= done && this.decide(segment, conversion, word, loans);
      if (!decision) continue;
      decisions.push(decision);
      done = decision.end;
    }
    return this.to === "fa"
      ? this.editFarsi(segment, conversion, decisions, words)
      : this.editTajik(segment, conversion, decisions);
  }

  private decide(
    segment: string,
    conversion: Conversion,
    word: Found<Leads>,
    loans: LoanStyle,
  ): Decision | undefined {
    const { abbreviations, loan, initials, isLetter } = word.value;
    return (
      (abbreviations && writeOut(segment, conversion, word.start, abbreviations)) ??
      (loan && loans === "standard" ? this.loans.decide(segment, conversion, word, loan) : undefined) ??
      // An acronym of the glossary is a word, also when it is left to the engine.
      (initials && !loan?.hit ? spellInFarsi(segment, conversion, word, initials) : undefined) ??
      (isLetter ? spellInTajik(segment, conversion, word.start) : undefined)
    );
  }

  private editFarsi(
    segment: string,
    conversion: Conversion,
    decisions: Decision[],
    words: Found<Leads>[],
  ): Conversion {
    const { text, alignment } = conversion;
    const edits: Edit[] = [];
    const respelt: Found<string>[] = [];
    for (const word of words) {
      if (word.value.isKi) dropComma(segment, alignment!, word, edits);
      if (!word.value.varies) continue;
      const [start, end] = [alignment![word.start]!, alignment![word.end]!];
      const written = text.slice(start, end);
      if (standardFarsi(written) !== written) respelt.push({ start, end, value: standardFarsi(written) });
    }
    respellWords(text, respelt, decisions, edits);
    partSuffixes(segment, conversion, edits);
    return applyDecisions(conversion, decisions, edits);
  }

  private editTajik(segment: string, conversion: Conversion, decisions: Decision[]): Conversion {
    const { text } = conversion;
    const edits: Edit[] = [];
    const respelt: Found<string>[] = [];
    let mayHaveCompound = false;
    this.findInTajik ??= createTajikFinder();
    for (const word of this.findInTajik(text)) {
      if (TAKES_COMMA.has(word.value)) {
        addCommas(text, word, edits);
        continue;
      }
      if (text.slice(word.start, word.end) !== word.value) respelt.push(word);
      mayHaveCompound ||= SECOND_HALF.test(word.value);
    }
    respellWords(text, respelt, decisions, edits);
    joinSuffixes(segment, conversion, edits);
    mendJoins(segment, conversion, edits);
    if (mayHaveCompound) joinSetCompounds(text, edits);
    const edited = applyDecisions(conversion, decisions, edits);
    return { text: addCapitals(edited.text), alignment: edited.alignment, words: edited.words };
  }
}

const editors: Partial<Record<Language, Editor>> = {};

/** Does to an engine's answer what an editor would. An engine that gives no alignment is left as it is. */
export function editAnswer(
  segment: string,
  conversion: Conversion,
  to: Language,
  loans: LoanStyle,
): Conversion {
  if (!conversion.alignment) return conversion;
  editors[to] ??= new Editor(to);
  return editors[to].edit(segment, conversion, loans);
}
