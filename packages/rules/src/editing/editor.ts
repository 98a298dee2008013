import {
  type Conversion,
  type Edit,
  type Language,
  type LoanStyle,
  matchesOf,
  otherLanguage,
} from "@dabira/core/internal";
import { type Abbreviation, readAbbreviations, writeOut } from "./abbreviations.ts";
import { addCapitals } from "./capitals.ts";
import { addCommas, dropComma, OPPOSING } from "./commas.ts";
import { applyDecisions, type Decision } from "./decisions.ts";
import { joinSuffixes, partSuffixes } from "./hyphens.ts";
import { type Initials, initialsOf, spellInFarsi, spellInTajik } from "./initialisms.ts";
import { type Lead, Loans } from "./loans.ts";
import { SET_COMPOUNDS, standardTajikWord } from "./tajik-spelling.ts";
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

/** The steps for one direction. Each table is read when it is first needed. */
class Editor {
  private readonly abbreviations: Map<string, Abbreviation[]>;
  private readonly loans: Loans;
  private readonly findLeads: (segment: string) => Found<Leads>[];

  constructor(private readonly to: Language) {
    this.abbreviations = readAbbreviations(to);
    this.loans = new Loans(to);
    this.findLeads = createWordFinder(otherLanguage(to), (word) => this.lookUp(word));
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
    if (this.to === "fa") {
      partSuffixes(segment, conversion, edits);
      return applyDecisions(conversion, decisions, edits);
    }
    joinSuffixes(segment, conversion, edits);
    editTajik(conversion.text, edits);
    const { text, alignment, words } = applyDecisions(conversion, decisions, edits);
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

let findTajik: ((text: string) => Found<string>[]) | undefined;

/** The edits that need only the Tajik: its spelling, and its commas. */
function editTajik(text: string, edits: Edit[]): void {
  findTajik ??= createWordFinder("tg", (word) => {
    const standard = standardTajikWord(word);
    return standard !== word || word === "ки" || OPPOSING.has(word) ? standard : undefined;
  });
  for (const word of findTajik(text)) {
    const { value: standard } = word;
    if (standard === "ки" || OPPOSING.has(standard)) addCommas(text, word, edits);
    else edits.push(smallestEdit(text, word, standard));
  }
  for (const { 0: gap, index } of matchesOf(text, SET_COMPOUNDS))
    edits.push({ start: index, end: index + gap.length, text: "у" });
}

/** Leaves out the letters that stay, so that they keep their alignment. */
function smallestEdit(text: string, word: Found<string>, spelling: string): Edit {
  let { start, end } = word;
  let [from, to] = [0, spelling.length];
  for (; start < end && from < to && text[start] === spelling[from]; start++) from++;
  for (; start < end && from < to && text[end - 1] === spelling[to - 1]; end--) to--;
  return { start, end, text: spelling.slice(from, to) };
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
