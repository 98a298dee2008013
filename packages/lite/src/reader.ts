import {
  ALPHABET,
  type Conversion,
  type Language,
  LONGEST_WORD,
  otherLanguage,
  type Vocabulary,
  vocabularyOf,
  WordNotes,
  ZWNJ,
} from "@dabira/core/internal";
import { Mark, type Symbols, toSymbols } from "@dabira/rules/internal";
import { Decisions } from "./decisions.ts";
import type { LiteModel } from "./model.ts";
import { readGap, type SourceGap } from "./source-gap.ts";
import { Speller } from "./speller.ts";
import { EDGE } from "./tokens.ts";
import { Word, WordStore } from "./word-store.ts";
import { Writer } from "./writer.ts";

/** The context holds this many words at once. */
const VIEWS = 4;
const CACHED_GAPS = 4096;
/** A longer slice may keep the whole text alive, so it is not made a key. */
const LONGEST_CACHED_GAP = 12;
const SPACE = 0x20;
/** Finds what is neither a small letter nor a half-space: a capital in Tajik, and a vowel mark in Farsi. */
const NOT_PLAIN = { fa: new RegExp(`[^${ALPHABET.fa}${ZWNJ}]`), tg: new RegExp(`[^${ALPHABET.tg}]`) };

/** The marks and starts of any word that has no vowel marks. */
const STARTS = Array.from({ length: LONGEST_WORD + 1 }, (_, at) => at);
const NO_MARKS: number[] = STARTS.map(() => Mark.none);
const CAPITAL_FIRST: number[] = STARTS.map((at) => (at === 0 ? Mark.capital : Mark.none));

/** Gives a segment's words and gaps to the writer, and remembers what it found out about each. */
export class Reader {
  private readonly from: Language;
  private readonly vocabulary: Vocabulary;
  /** Where each word is in the store. */
  private readonly records: WordNotes<Int32Array>;
  private readonly speller: Speller;
  private readonly decisions: Decisions;
  private readonly writer: Writer;
  private readonly store = new WordStore();
  private readonly views = Array.from({ length: VIEWS }, () => new Word());
  /** For a gap inside a line, at its start, at its end, and at both. */
  private readonly gaps = Array.from({ length: 4 }, () => new Map<string, SourceGap>());
  private readonly space: SourceGap;

  constructor(private readonly model: LiteModel) {
    this.from = otherLanguage(model.to);
    this.vocabulary = vocabularyOf(this.from);
    this.records = new WordNotes(this.vocabulary, Int32Array, () => this.store.clear());
    this.speller = new Speller(model, this.store);
    this.space = readGap(" ", model, false, false);
    this.decisions = new Decisions(model.chooser);
    this.writer = new Writer(model, this.store, this.decisions, this.space);
  }

  convert(segment: string, explain: boolean): Conversion {
    const { store, writer, views } = this;
    const words = this.vocabulary.wordsOf(segment);
    if (store.isFull) this.records.clear();
    const records = this.records.open();
    writer.open(segment.length, explain);
    let word = EDGE;
    let done = 0;
    for (let at = 0; at < words.length; at += 3) {
      const start = words[at]!;
      const id = words[at + 2]!;
      writer.push(word, this.gapAt(segment, done, start));
      done = words[at + 1]!;
      // Three and `VIEWS` share no factor, so the views take turns.
      word = views[at % VIEWS]!;
      if (records[id]) word.load(store, records[id]);
      else records[id] = this.spell(segment.slice(start, done), word);
    }
    writer.push(word, this.gapAt(segment, done, segment.length));
    return writer.finish();
  }

  private gapAt(segment: string, start: number, end: number): SourceGap {
    const opensLine = start === 0;
    const endsLine = end === segment.length;
    if (end === start + 1 && !opensLine && !endsLine && segment.charCodeAt(start) === SPACE)
      return this.space;
    const text = segment.slice(start, end);
    const known = this.gaps[(opensLine ? 1 : 0) + (endsLine ? 2 : 0)]!;
    let gap = known.get(text);
    if (!gap) {
      gap = readGap(text, this.model, opensLine, endsLine);
      if (known.size === CACHED_GAPS) known.clear();
      if (text.length <= LONGEST_CACHED_GAP) known.set(text, gap);
    }
    return gap;
  }

  /** Adds a new word to the store, points the view at it, and gives its record. */
  private spell(word: string, view: Word): number {
    const record = this.speller.spell(this.symbolsOf(word));
    this.decisions.prejudge(view.load(this.store, record), this.store, this.space);
    return record;
  }

  /** What `toSymbols` gives, in a fraction of its time for most words. */
  private symbolsOf(word: string): Symbols {
    const { from } = this;
    if (!NOT_PLAIN[from].test(word)) return { text: word, marks: NO_MARKS, starts: STARTS };
    if (from === "fa") return toSymbols(word, from);
    const text = word.toLowerCase();
    return { text, marks: text[0] === word[0] ? NO_MARKS : CAPITAL_FIRST, starts: STARTS };
  }
}
