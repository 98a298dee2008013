import { extendTail, mix } from "./hash.ts";
import { roughRole } from "./roles.ts";
import type { Scorer } from "./scorer.ts";
import { EDGE, endsInYeh, type Gap, toGap } from "./tokens.ts";
import type { Word } from "./word-store.ts";

const NO_GAP = /* @__PURE__ */ toGap("");
/** Stands for the output of a gap that is copied. */
const COPIED = 1;
const SPACE = 0x20;
const LONGEST_RUN = 8;

/** The endings of ی are other ones, so they have features of their own. */
const endingKind = (word: Word): number => (endsInYeh(word) ? 100 : 200);

// These lead features look at one word only, so a word can be judged by them once.
export function addWordBeforeGap(scorer: Scorer, kind: number, word: Word): void {
  scorer.add(kind, 0);
  scorer.add(kind + 1, word.id);
}

export function addWordAfterGap(scorer: Scorer, kind: number, word: Word): void {
  scorer.add(kind + 2, word.id);
}

export function addCapitalLead(scorer: Scorer, word: Word, spelling: number): void {
  scorer.add(310, 0);
  scorer.add(301, spelling);
  scorer.add(303, word.first4);
}

/**
 * Slides over a line's words, and gives the features of each decision about the current one: the gap after it,
 * then its spelling, its ending and its capital.
 * A decision's `lead` features are few, and mostly settle it. Training and inference both get them here.
 * A feature's number only has to be its own, but changing one needs new models.
 */
export class Context<G extends Gap = Gap> {
  word = EDGE;
  /** The gap after the word. */
  gap: G | undefined;
  next = EDGE;
  private nextGap: G | undefined;
  private last = EDGE;
  private lastGap: G | undefined;

  private before = EDGE;
  private after = EDGE;
  private after2 = EDGE;
  /** What was decided: the gaps on both sides, and the previous word's ending and last characters. */
  private gapBefore = COPIED;
  private gapAfter = COPIED;
  private ending = 0;
  private tail = 0;
  /** The hash and the last characters of the current word's spelling. */
  private spelling = 0;
  private spellingTail = 0;
  /** Words since the last punctuation. Verse has short runs. */
  private run = 0;

  /** Takes a word and the gap after it, and moves to the word taken two calls ago. False if there is none. */
  push(word: Word, gap: G | undefined): boolean {
    const parting = (this.gap ?? NO_GAP).asBefore;
    this.before = parting ?? this.word;
    this.run = parting ? 0 : Math.min(this.run + 1, LONGEST_RUN);
    if (parting) this.ending = this.tail = 0;
    this.gapBefore = this.gapAfter;
    this.gapAfter = COPIED;

    this.word = this.next;
    this.gap = this.nextGap;
    this.next = this.last;
    this.nextGap = this.lastGap;
    this.last = word;
    this.lastGap = gap;
    if (!this.gap) return false;
    this.after = this.gap.asAfter ?? this.next;
    this.after2 = this.gap.asAfter ? EDGE : (this.nextGap?.asAfter ?? word);
    return true;
  }

  /** Whether the current word is all of its line. */
  get isAlone(): boolean {
    return this.before === EDGE && this.after === EDGE;
  }

  setGap(output: string): void {
    this.gapAfter = extendTail(0, output);
  }

  setSpelling(id: number, tail: number): void {
    this.spelling = id;
    this.spellingTail = tail;
  }

  /** Call it last for each word. */
  setEnding(ending: string): void {
    this.ending = extendTail(0, ending) & 0xff;
    this.tail = extendTail(this.spellingTail, ending);
  }

  gapLead(scorer: Scorer): void {
    const { kind, asBefore } = this.gap!;
    addWordBeforeGap(scorer, kind, asBefore ?? this.word);
    addWordAfterGap(scorer, kind, this.next);
  }

  gapFeatures(scorer: Scorer): void {
    const { before, next, after2 } = this;
    const word = this.gap!.asBefore ?? this.word;
    const kind = this.gap!.kind;
    scorer.add(kind + 3, word.id, next.id);
    scorer.add(kind + 4, word.last2, next.id);
    if (this.gap!.asBefore) return;
    scorer.add(kind + 5, word.id, next.first2);
    scorer.add(kind + 7, next.id, after2.id);
    scorer.add(kind + 8, next.id, after2.last2);
    scorer.add(kind + 9, next.id, before.id);
    scorer.add(kind + 10, next.id, mix(this.run, this.ending));
    scorer.add(kind + 11, word.id, this.gapBefore);
    if (!word.role) return;
    scorer.add(kind + 12, next.id, word.role);
    scorer.add(kind + 13, next.id, mix(roughRole(word), roughRole(after2)));
    scorer.add(kind + 14, word.id, roughRole(next));
    scorer.add(kind + 15, word.role, next.role);
  }

  spellingFeatures(scorer: Scorer): void {
    const { before, after, gapBefore, gapAfter } = this;
    const { id } = this.word;
    scorer.add(1, id);
    scorer.add(2, id, before.id);
    scorer.add(3, id, after.id);
    scorer.add(4, id, gapBefore);
    scorer.add(5, id, gapAfter);
    scorer.add(6, id, mix(gapBefore, this.tail & 0xff));
    if (!this.word.role) return;
    scorer.add(7, id, roughRole(after));
    scorer.add(8, id, mix(roughRole(before), this.ending));
  }

  endingLead(scorer: Scorer): void {
    const { word } = this;
    const kind = endingKind(word);
    scorer.add(kind, word.mark, word.last1);
    scorer.add(kind + 1, this.gapAfter, this.spellingTail & 0xff);
    scorer.add(kind + 2, this.spelling);
    scorer.add(kind + 8, this.after.id);
    if (word.role) scorer.add(kind + 23, word.role, roughRole(this.after));
  }

  endingFeatures(scorer: Scorer): void {
    const { before, after, after2, gapAfter, ending } = this;
    const word = this.word;
    const kind = endingKind(word);
    if (gapAfter !== SPACE) scorer.add(kind + 3, this.spelling, gapAfter);
    scorer.add(kind + 4, this.spellingTail);
    scorer.add(kind + 6, word.first4);
    scorer.add(kind + 7, word.first2, word.last1);
    scorer.add(kind + 9, after.first2, after.last1);
    scorer.add(kind + 10, after.first4);
    scorer.add(kind + 12, after.last3);
    scorer.add(kind + 13, word.id, after.id);
    scorer.add(kind + 14, word.last2, after.id);
    scorer.add(kind + 15, word.id, after.last1);
    scorer.add(kind + 16, after.id, after2.id);
    scorer.add(kind + 17, after2.id);
    scorer.add(kind + 18, after.last1, after2.last2);
    scorer.add(kind + 19, before.id);
    scorer.add(kind + 20, before.id, word.id);
    scorer.add(kind + 21, word.id, ending);
    scorer.add(kind + 22, ending, this.run);
    if (!word.role) return;
    const pair = mix(roughRole(word), roughRole(after));
    scorer.add(kind + 24, word.role, after.role);
    scorer.add(kind + 25, pair, mix(roughRole(before), ending));
    scorer.add(kind + 26, pair, after2.role);
    scorer.add(kind + 27, pair, this.run);
    scorer.add(kind + 28, roughRole(word), after.id);
    scorer.add(kind + 29, this.spelling, roughRole(after));
    scorer.add(kind + 30, roughRole(after), after2.id);
    scorer.add(kind + 31, roughRole(word), before.id);
  }

  capitalLead(scorer: Scorer): void {
    addCapitalLead(scorer, this.word, this.spelling);
  }

  capitalFeatures(scorer: Scorer): void {
    const { before, after } = this;
    const word = this.word;
    scorer.add(300, this.gapBefore, this.ending);
    scorer.add(302, word.id);
    scorer.add(304, word.first2);
    scorer.add(305, this.spellingTail);
    scorer.add(306, before.id);
    scorer.add(307, after.id);
    scorer.add(308, before.id, word.id);
    scorer.add(309, word.id, after.id);
  }
}
