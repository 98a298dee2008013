import {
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
import { type Lead, Loans } from "./loans.ts";
import { joinSetCompounds, mergeVariants, respellWords, STANDARD_WORD } from "./spelling.ts";
import { createWordFinder, type Found } from "./word-finder.ts";

/** What a source word may be. Its context decides. */
interface Leads {
  abbreviations?: Abbreviation[];
  loan?: Lead;
  initials?: Initials;
  /** A Farsi letter on its own, which may start an abbreviation. */
  isLetter: boolean;
  isKi: boolean;
}

/** The steps for one direction. */
class Editor {
  private readonly abbreviations: Map<string, Abbreviation[]>;
  private readonly loans: Loans;
  private readonly findLeads: (segment: string) => Found<Leads>[];
  /** Finds the words that are not in their standard spelling, or need a comma. */
  private readonly findInOutput: (text: string) => Found<string>[];

  constructor(private readonly to: Language) {
    this.abbreviations = readAbbreviations(to);
    this.loans = new Loans(to);
    this.findLeads = createWordFinder(otherLanguage(to), (word) => this.lookUp(word));
    this.findInOutput = createWordFinder(to, (word) => {
      const standard = STANDARD_WORD[to](word);
      return standard !== word || TAKES_COMMA.has(word) ? standard : undefined;
    });
  }

  private lookUp(word: string): Leads | undefined {
    const initials = this.to === "fa" ? initialsOf(word) : undefined;
    const leads: Leads = {
      abbreviations:
        this.abbreviations.get(word) ?? this.abbreviations.get(/^\p{Lu}{2,}/u.exec(word)?.[0] ?? ""),
      loan: this.loans.lookUp(word),
      initials,
      isLetter: this.to === "tg" && word.length === 1 && word !== "و",
      isKi: word === "ки" || word === "КИ",
    };
    return leads.abbreviations || leads.loan || initials || leads.isLetter || leads.isKi ? leads : undefined;
  }

  edit(segment: string, conversion: Conversion, loans: LoanStyle): Conversion {
    const decisions: Decision[] = [];
    const edits: Edit[] = [];
    for (const word of this.findLeads(segment)) {
      if (word.value.isKi) dropComma(segment, conversion.alignment!, word, edits);
      if (word.start < (decisions.at(-1)?.end ?? 0)) continue;
      const decision = this.decide(segment, conversion, word, loans);
      if (decision) decisions.push(decision);
    }
    const respelt: Found<string>[] = [];
    for (const word of this.findInOutput(conversion.text)) {
      if (TAKES_COMMA.has(word.value)) addCommas(conversion.text, word, edits);
      else respelt.push(word);
    }
    respellWords(conversion.text, respelt, decisions, edits);
    const weighed = conversion.words ? { ...conversion, words: mergeVariants(conversion, this.to) } : conversion;
    if (this.to === "fa") {
      partSuffixes(segment, conversion, edits);
      return applyDecisions(weighed, decisions, edits);
    }
    joinSuffixes(segment, conversion, edits);
    joinSetCompounds(conversion.text, edits);
    const { text, alignment, words } = applyDecisions(weighed, decisions, edits);
    return { text: addCapitals(text), alignment, words };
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
