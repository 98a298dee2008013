// The account of the words in the source script that a conversion leaves as they were.
import {
  FARSI_MARKS,
  findKept,
  type Language,
  matchesOf,
  type Range,
  SCRIPT_LETTERS,
  ZWNJ,
} from "@dabira/core/internal";
import { type Kept, lineFinder, type Part, placeIn, type Reason } from "./part.ts";
import type { Passage } from "./passage.ts";
import { LETTER } from "./scripts.ts";
import { isAscii } from "./syntax.ts";

export interface Unconverted {
  reason: Reason;
  words: number;
  /** Where the first of them is, such as `line 3`. */
  place: string;
}

const WORD: Readonly<Record<Language, RegExp>> = {
  fa: new RegExp(`[${SCRIPT_LETTERS.fa}][${SCRIPT_LETTERS.fa}${FARSI_MARKS}${ZWNJ}\u0640]*`, "g"),
  tg: new RegExp(`[${SCRIPT_LETTERS.tg}]+`, "g"),
};

/** A file that is all ASCII spells each letter as an escape or a reference. */
const SPELT_WORD = /(?:\\u[\da-f]{4}|&#x?[\da-f]{1,6};)+/gi;

function isSpeltIn(word: string, language: Language): boolean {
  const [, isHex, digits] = /^(?:(\\u|&#x)|&#)([\da-f]+)/i.exec(word) ?? [];
  return LETTER[language].test(String.fromCharCode(Number.parseInt(digits ?? "", isHex ? 16 : 10)));
}

export function countWords(text: string, language: Language): number {
  const pattern = WORD[language];
  let count = 0;
  for (pattern.lastIndex = 0; pattern.test(text); ) count++;
  return count;
}

/** The stretches of a part that no passage converts. */
function gapsOf({ source, passages, followed = [] }: Part): Range[] {
  const read: Range[] = passages.flatMap(({ pieces }) =>
    pieces.filter(({ kind }) => kind !== "fixed" && kind !== "context"),
  );
  const gaps: Range[] = [];
  let done = 0;
  for (const { start, end } of read.concat(followed).sort((a, b) => a.start - b.start)) {
    if (start > done) gaps.push({ start: done, end: start });
    done = Math.max(done, end);
  }
  return [...gaps, { start: done, end: source.length }];
}

/** Tells the innermost of these stretches at offsets that are asked in rising order. */
function keptFinder(kept: readonly Kept[]): (offset: number) => Kept | undefined {
  const ahead = kept.toSorted((a, b) => b.start - a.start || a.end - b.end);
  const open: Kept[] = [];
  return (offset) => {
    while (ahead.length > 0 && ahead.at(-1)!.start <= offset) open.push(ahead.pop()!);
    while (open.length > 0 && open.at(-1)!.end <= offset) open.pop();
    return open.at(-1);
  };
}

export class Tally {
  /** The words that went through the engine. */
  converted = 0;
  private readonly byReason = new Map<Reason, Unconverted>();

  constructor(readonly from: Language) {}

  /** The most words first. */
  get unconverted(): Unconverted[] {
    return [...this.byReason.values()].sort((a, b) => b.words - a.words);
  }

  /** `placeOf` is asked only for the first words of a reason. */
  add(reason: Reason, words: number, placeOf: () => string): void {
    const known = this.byReason.get(reason);
    if (known) known.words += words;
    else if (words > 0) this.byReason.set(reason, { reason, words, place: placeOf() });
  }

  /** Counts a text that was given to an engine. `placeOf` takes an offset in it. */
  addText(input: string, output: string, placeOf: (index: number) => string): void {
    const { from } = this;
    this.converted += countWords(input, from);
    for (const { start, end, why } of LETTER[from].test(output) ? findKept(input, from) : []) {
      const words = countWords(input.slice(start, end), from);
      this.converted -= words;
      this.add(why, words, () => placeOf(start));
    }
  }

  /** Counts a passage once it is converted. */
  addPassage({ pieces, isEcho }: Passage, output: string, placeOf: (index: number) => string): void {
    if (isEcho) return;
    let input = "";
    let firstForeign: number | undefined;
    let foreign = "";
    for (const { kind, text } of pieces) {
      if (kind === "foreign") firstForeign ??= input.length;
      foreign += kind === "foreign" ? text : " ";
      input += kind === "foreign" ? " ".repeat(text.length) : text;
    }
    this.add("other-language", countWords(foreign, this.from), () => placeOf(firstForeign!));
    this.addText(input, output, placeOf);
  }

  /** Counts what lies outside the passages of a part. */
  addGaps(part: Part): void {
    const { source, kept = [], isMarkupUnseen } = part;
    if (isMarkupUnseen && kept.length === 0) return;
    const isSpelt = isAscii(source);
    const pattern = isSpelt ? SPELT_WORD : WORD[this.from];
    const keptAt = keptFinder(kept);
    for (const { start, end } of gapsOf(part)) {
      for (const { 0: word, index } of matchesOf(source.slice(start, end), pattern)) {
        const { reason = isMarkupUnseen ? undefined : "markup", place } = keptAt(start + index) ?? {};
        if (!reason || (isSpelt && !isSpeltIn(word, this.from))) continue;
        this.add(reason, 1, () => placeIn(part, place ?? `line ${lineFinder(source)(start + index)}`));
      }
    }
  }
}
