import type { Conversion, Edit, Found, Language, LoanStyle } from "@dabira/core/internal";
import { writeNumberSigns, writeOut } from "./abbreviations.ts";
import { addCapitals } from "./capitals.ts";
import { addCommas, dropComma } from "./commas.ts";
import { closeJoint } from "./compounds.ts";
import { applyDecisions, type Decision } from "./decisions.ts";
import { dropEzafe, joinMeasure, joinSuffix, moveEzafes, partSuffixes } from "./hyphens.ts";
import { spellInFarsi, spellInTajik } from "./initialisms.ts";
import { mendAnd, mendAyn, mendObject, mendPossessive } from "./joins.ts";
import { createLeadFinder, createTajikFinder, type Leads, type Written } from "./leads.ts";
import { Loans } from "./loans.ts";
import { joinSetCompounds, mergeVariants, respellWords, standardFarsi } from "./spelling.ts";
import { caseTitles, type TitleRule } from "./titles.ts";

/** The steps for one direction. All their edits are of the engine's own text, and are applied at once. */
class Editor {
  private readonly loans: Loans;
  private readonly findLeads: (segment: string) => Found<Leads>[];
  private findInTajik?: (text: string) => Found<Written>[];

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
      : this.editTajik(segment, conversion, decisions, words);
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
      if (word.value.joint) closeJoint(segment, conversion, word.start + word.value.joint, edits);
      if (!word.value.varies) continue;
      const start = alignment![word.start]!;
      const end = alignment![word.end]!;
      const written = text.slice(start, end);
      if (standardFarsi(written) !== written) respelt.push({ start, end, value: standardFarsi(written) });
    }
    respellWords(text, respelt, decisions, edits);
    partSuffixes(segment, conversion, edits);
    writeNumberSigns(conversion.text, edits);
    return applyDecisions(conversion, decisions, edits);
  }

  private editTajik(
    segment: string,
    conversion: Conversion,
    decisions: Decision[],
    words: Found<Leads>[],
  ): Conversion {
    const { text } = conversion;
    const edits: Edit[] = [];
    const respelt: Found<string>[] = [];
    let mayHaveCompound = false;
    const titleRules: TitleRule[] = [];
    this.findInTajik ??= createTajikFinder();
    for (const { start, end, value } of this.findInTajik(text)) {
      if (value.conjunction) addCommas(text, { start, end, value: value.conjunction }, edits);
      else if (value.standard) respelt.push({ start, end, value: value.standard });
      if (value.titleRules) titleRules.push(...value.titleRules);
      mayHaveCompound ||= value.isSecondHalf;
    }
    respellWords(text, respelt, decisions, edits);
    for (const word of words) {
      if (word.value.isSuffix) {
        joinSuffix(segment, conversion, word.start, edits);
        dropEzafe(segment, conversion, word.start, edits);
      }
      if (word.value.titleRules) titleRules.push(...word.value.titleRules);
      if (word.value.isMeasure) joinMeasure(segment, conversion, word.start, edits);
      if (word.value.isAnd) mendAnd(segment, conversion, word.start, edits);
      if (word.value.hasPossessive) mendPossessive(conversion, word.end, edits);
      if (word.value.endsInAyn) mendAyn(conversion, word.end, edits);
      if (word.value.mayBeObject) mendObject(segment, conversion, word, edits);
    }
    moveEzafes(segment, conversion, edits);
    if (mayHaveCompound) joinSetCompounds(text, edits);
    const edited = applyDecisions(conversion, decisions, edits);
    const cased = addCapitals(titleRules.length > 0 ? caseTitles(edited.text, titleRules) : edited.text);
    return { text: cased, alignment: edited.alignment, words: edited.words };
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
