import {
  type Conversion,
  capitalize,
  type Edit,
  joinsForward,
  type Language,
  otherLanguage,
  type Range,
  testAt,
  ZWNJ,
} from "@dabira/core/internal";
import { inflectFarsi } from "../lexicon/inflect.ts";
import { isMarkAt, MARK } from "../lexicon/keys.ts";
import { type InflectedWord, respell, restOfWord } from "../lexicon/respell.ts";
import { hasCue } from "./cues.ts";
import { alongWords, type Decision } from "./decisions.ts";
import { keyOf } from "./glossary.ts";
import { type Hit, LoanFinder } from "./loan-finder.ts";
import { remember } from "./remember.ts";

/** What is known of a word before its context is seen. */
export interface Lead {
  hit?: Hit;
  /** Its key, if a phrase starts with it. */
  opening?: string;
  /** What any context makes of it, if that is known: the whole Farsi word, or the Tajik stem. Most words need no more. */
  spelt?: string;
}

const PHRASE_GAPS = " \u00a0-";
/** A written vowel makes another word of a stem this short: پَست is "low". */
const LONGEST_VOWELLED = 4;
/** An engine takes many a loan for a name. Only these can start one: Академияи илмҳо. */
const IN_TITLES =
  /^(?:агентӣ|академия|ассамблея|ассотсиатсия|бонк|бюро|гвардия|декларатсия|институт|кодекс|комиссия|конвенсия|конгресс|консепсия|конститутсия|конфедератсия|конфронс|кумита|лига|музей|олимпиада|партия|президент|прокуратура|радио|стратегия|театр|университет|федератсия|фонд|форум)$/;
const isLetterAt = testAt(/[а-ӿЁА-Яء-يپچژکگی]/);

/** The index after this many letters from `start`, and after their vowel marks. */
function afterLetters(segment: string, start: number, count: number): number {
  if (count === 0) return start;
  let at = start;
  for (let seen = 0; seen < count && at < segment.length; at++) if (isLetterAt(segment, at)) seen++;
  while (isMarkAt(segment, at)) at++;
  return at;
}

/** What the engine wrote for each letter of a stem. */
function outputsOf(
  segment: string,
  { text, alignment }: Conversion,
  { start, stemEnd }: InflectedWord,
): string[] {
  const outputs: string[] = [];
  for (let at = start; at < stemEnd; at++)
    if (isLetterAt(segment, at)) outputs.push(text.slice(alignment![at], alignment![at + 1]));
  return outputs;
}

/** Whether the word's capital, its vowel marks, its neighbours or the engine say that it is some other word. */
function isRefused(
  segment: string,
  { text, alignment }: Conversion,
  word: InflectedWord,
  hit: Hit,
  to: Language,
): boolean {
  const { needsCapital, doubt } = hit.entry;
  const stem = segment.slice(word.start, word.stemEnd);
  // A word made from a name has no capital: эронӣ.
  if (needsCapital && stem === stem.toLowerCase() && !word.suffixes[0]?.endsWith("ӣ")) return true;
  if (hit.stemEnd <= LONGEST_VOWELLED && MARK.test(stem.slice(0, -1))) return true;
  if (!doubt || hasCue(doubt.cues, segment, word)) return false;
  const reading = keyOf(text.slice(alignment![word.start], alignment![word.stemEnd]));
  return to === "fa" || !doubt.readings.some((own) => reading === own || reading === `${own}и`);
}

/** The edit of a compound's first half alone. */
function firstHalf(
  { text, alignment }: Conversion,
  word: InflectedWord,
  spelling: string,
  to: Language,
): Edit {
  const end = alignment![word.stemEnd]!;
  const needsGap = to === "fa" && joinsForward(spelling.at(-1)!) && !`${ZWNJ} `.includes(text.charAt(end));
  return { start: alignment![word.start]!, end, text: needsGap ? spelling + ZWNJ : spelling };
}

/** A name has its capital. In a word made from one, and in a loan that can start a title, the engine decides. */
function withCase(edit: Edit, text: string, spelling: string, isCompound: boolean): string {
  const written = text.slice(edit.start, edit.end);
  if (spelling === spelling.toLowerCase()) {
    const isTitle = IN_TITLES.test(spelling) && written !== written.toLowerCase();
    return isTitle ? capitalize(edit.text) : edit.text;
  }
  const ending = (edit.text + restOfWord(text, edit.end)).slice(spelling.length);
  const isDerived = !spelling.includes(" ") && (isCompound || /^[вг]?(?:ӣ|и.)/.test(ending));
  if (isDerived) return written === written.toLowerCase() ? edit.text.toLowerCase() : edit.text;
  // The engine may have joined a name that it did not know to the word before.
  return isLetterAt(text, edit.start - 1) ? ` ${edit.text}` : edit.text;
}

/** Writes loans and names as the readers of one language do. */
export class Loans {
  readonly finder: LoanFinder;
  private readonly phraseIn = remember((key) => this.finder.inGlossary(key) ?? null);

  constructor(private readonly to: Language) {
    this.finder = new LoanFinder(otherLanguage(to));
  }

  lookUp(word: string): Lead | undefined {
    const key = keyOf(word);
    const hit = this.finder.inWord(key);
    const opening = this.finder.opensPhrase(key) ? key : undefined;
    const { spelling, doubt, needsCapital } = hit?.entry ?? {};
    const isCertain =
      hit?.suffixes &&
      hit.stemStart === 0 &&
      !doubt &&
      key.length === word.length &&
      !(needsCapital && key === word);
    let spelt: string | undefined;
    if (isCertain && typeof spelling === "string") {
      spelt = this.to === "fa" ? inflectFarsi(spelling, word.slice(0, hit.stemEnd), hit.suffixes!) : spelling;
    }
    return hit || opening ? { hit, opening, spelt } : undefined;
  }

  /** The longest phrase, or else the word, that its context does not refuse. */
  decide(segment: string, conversion: Conversion, { start, end }: Range, lead: Lead): Decision | undefined {
    const phrase = lead.opening && this.phrase(segment, conversion, start, end, lead.opening);
    if (phrase) return phrase;
    const { text, alignment } = conversion;
    if (lead.spelt !== undefined) {
      const from = alignment![start]!;
      const upTo = alignment![end]!;
      const isWhole = this.to === "tg" || upTo - from === lead.spelt.length;
      if (isWhole && text.startsWith(lead.spelt, from)) return { start, end, edits: [] };
      if (this.to === "fa" && text[from] !== ZWNJ)
        return { start, end, edits: [{ start: from, end: upTo, text: lead.spelt }] };
    }
    const edits = lead.hit && this.write(segment, conversion, start, end, lead.hit);
    return edits && { start, end, edits };
  }

  /** The longest phrase that goes on from these words, whose key is `opening`. */
  private phrase(
    segment: string,
    conversion: Conversion,
    start: number,
    at: number,
    opening: string,
  ): Decision | undefined {
    if (at + 1 >= segment.length || !PHRASE_GAPS.includes(segment[at]!)) return undefined;
    const next = this.finder.goesOn(opening, segment[at + 1]!) && restOfWord(segment, at + 1);
    if (!next) return undefined;
    const key = opening + keyOf(next);
    const end = at + 1 + next.length;
    const longer =
      this.finder.opensPhrase(key) && key !== opening && this.phrase(segment, conversion, start, end, key);
    if (longer) return longer;
    const hit = this.phraseIn(key);
    const edits =
      hit?.suffixes && hit.stemEnd > opening.length && this.write(segment, conversion, start, end, hit);
    return edits ? { start, end, edits } : undefined;
  }

  private write(
    segment: string,
    conversion: Conversion,
    first: number,
    end: number,
    hit: Hit,
  ): Edit[] | undefined {
    const { to } = this;
    const { entry, suffixes } = hit;
    let start = afterLetters(segment, first, hit.stemStart);
    if (segment[start] === ZWNJ) start++;
    const word = { start, stemEnd: afterLetters(segment, first, hit.stemEnd), end, suffixes: suffixes ?? [] };
    if (isRefused(segment, conversion, word, hit, to)) return undefined;
    const spelling =
      typeof entry.spelling === "string"
        ? entry.spelling
        : entry.spelling(outputsOf(segment, conversion, word));
    const edit = suffixes
      ? respell(segment, conversion, to, word, spelling)
      : firstHalf(conversion, word, spelling, to);
    if (!edit) return undefined;
    if (to === "tg") edit.text = withCase(edit, conversion.text, spelling, !suffixes || hit.stemStart > 0);
    if (conversion.text.slice(edit.start, edit.end) === edit.text) return [];
    return alongWords(edit, segment, conversion.alignment!, word, spelling);
  }
}
