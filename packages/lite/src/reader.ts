import {
  type Conversion,
  type Language,
  otherLanguage,
  type Vocabulary,
  vocabularyOf,
  WordNotes,
  ZWNJ,
} from "@dabira/core/internal";
import { Decisions } from "./decisions.ts";
import { JOINT } from "./joints.ts";
import type { LiteModel } from "./model.ts";
import { jointOf, readGap, type SourceGap } from "./source-gap.ts";
import { Speller } from "./speller.ts";
import { symbolsOf } from "./symbols.ts";
import { EDGE } from "./tokens.ts";
import { Field, Word, WordStore } from "./word-store.ts";
import { Writer } from "./writer.ts";

/** The context holds this many words at once. */
const VIEWS = 4;
const CACHED_GAPS = 4096;
/** A longer slice may keep the whole text alive, so it is not made a key. */
const LONGEST_CACHED_GAP = 12;
const SPACE = 0x20;

/** Most gaps have one or two characters, and a number is found sooner than a new string. */
function keyOfGap(segment: string, start: number, end: number): string | number {
  if (end - start > 2) return segment.slice(start, end);
  let key = 0;
  for (let at = start; at < end; at++) key = key * 0x10001 + segment.charCodeAt(at) + 1;
  return key;
}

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
  private readonly newest = new Word();
  /** For a gap inside a line, at its start, at its end, and at both. */
  private readonly gaps = Array.from({ length: 4 }, () => new Map<string | number, SourceGap>());
  private readonly space: SourceGap;
  private readonly joint: SourceGap;

  constructor(private readonly model: LiteModel) {
    this.from = otherLanguage(model.to);
    this.vocabulary = vocabularyOf(this.from);
    this.records = new WordNotes(this.vocabulary, Int32Array, () => this.store.clear());
    this.speller = new Speller(model, this.store);
    this.space = readGap(" ", model, false, false);
    this.joint = jointOf(model);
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
    for (let at = 0, turn = 0; at < words.length; at += 3) {
      const start = words[at]!;
      const id = words[at + 2]!;
      writer.push(word, this.gapAt(segment, done, start));
      done = words[at + 1]!;
      records[id] ||= this.spell(segment.slice(start, done));
      word = views[turn++ % VIEWS]!.load(store, records[id]);
      while (word.rest) {
        writer.push(word, this.joint);
        word = views[turn++ % VIEWS]!.load(store, word.rest);
      }
    }
    writer.push(word, this.gapAt(segment, done, segment.length));
    return writer.finish();
  }

  private gapAt(segment: string, start: number, end: number): SourceGap {
    const opensLine = start === 0;
    const endsLine = end === segment.length;
    if (end === start + 1 && !opensLine && !endsLine && segment.charCodeAt(start) === SPACE)
      return this.space;
    const key = keyOfGap(segment, start, end);
    const known = this.gaps[(opensLine ? 1 : 0) + (endsLine ? 2 : 0)]!;
    let gap = known.get(key);
    if (!gap) {
      gap = readGap(segment.slice(start, end), this.model, opensLine, endsLine);
      if (known.size === CACHED_GAPS) known.clear();
      if (end - start <= LONGEST_CACHED_GAP) known.set(key, gap);
    }
    return gap;
  }

  /** Adds a new word to the store, and gives its record. */
  private spell(word: string): number {
    const { store } = this;
    const joint = this.joint.outputs && word.includes(ZWNJ) ? word.search(JOINT) : -1;
    const rest = joint < 0 ? 0 : this.spell(word.slice(joint + 1));
    const record = this.speller.spell(symbolsOf(joint < 0 ? word : word.slice(0, joint), this.from));
    store.numbers[record + Field.rest] = rest;
    this.decisions.prejudgeGaps(this.newest.load(store, record), store, this.space);
    if (this.from === "fa") this.decisions.prejudgeCapitals(this.newest, store);
    return record;
  }
}
