import { addCapitalLead, addWordAfterGap, addWordBeforeGap, type Context } from "./context.ts";
import { bestOf, COLUMNS, type Scorer } from "./scorer.ts";
import type { SourceGap } from "./source-gap.ts";
import { STEP } from "./tables.ts";
import { Field, Part, PRIOR_SCALE, partOf, type Word, type WordStore } from "./word-store.ts";

/** An answer that leads by this much on a decision's first features is taken without the rest. */
const SETTLED = 3.5;
/** An answer that breaks a demand of the spelling is taken only if all do. */
const BREACH = 100;

/**
 * Decides about the context's current word. Each method gives the best answer's index, and leaves all the `scores`.
 * With a scorer that learns, the same methods train it.
 */
export class Decisions {
  readonly scores = new Float64Array(COLUMNS);
  private readonly inOrder = Int32Array.from({ length: COLUMNS }, (_, at) => at);
  private readonly columns = new Int32Array(COLUMNS);

  constructor(private readonly scorer: Scorer) {}

  gap(context: Context, count: number): number {
    context.gapLead(this.scorer);
    const best = this.settle(count);
    if (best >= 0) return best;
    context.gapFeatures(this.scorer);
    return this.decide(this.inOrder, count);
  }

  spelling(context: Context, { numbers }: WordStore): number {
    const { record } = context.word;
    const count = numbers[record + Field.spellings]!;
    for (let at = 0; at < count; at++) {
      this.columns[at] = numbers[partOf(record, at) + Part.id]! & (COLUMNS - 1);
      this.scores[at] = numbers[partOf(record, at) + Part.prior]! / PRIOR_SCALE;
    }
    if (!numbers[record + Field.isHomograph]) return bestOf(this.scores, count);
    context.spellingFeatures(this.scorer);
    return this.decide(this.columns, count);
  }

  ending(context: Context, count: number): number {
    context.endingLead(this.scorer);
    const best = this.settle(count);
    if (best >= 0) return best;
    context.endingFeatures(this.scorer);
    return this.decide(this.inOrder, count);
  }

  /** Decides on the ending again, when a written vowel makes a demand of the whole word. */
  enforce(demand: RegExp, spelling: string, endings: readonly string[]): number {
    for (const [at, ending] of endings.entries())
      if (!demand.test(spelling + ending)) this.scores[at]! -= BREACH;
    return bestOf(this.scores, endings.length);
  }

  hasCapital(context: Context): boolean {
    context.capitalLead(this.scorer);
    const best = this.settle(2);
    if (best >= 0) return best === 1;
    context.capitalFeatures(this.scorer);
    return this.decide(this.inOrder, 2) === 1;
  }

  /** Notes in a new word's record what its own lead features say, which spares most gaps a decision. */
  prejudgeGaps(word: Word, { numbers }: WordStore, { kind, outputs = [] }: SourceGap): void {
    const { record } = word;
    addWordBeforeGap(this.scorer, kind, word);
    numbers[record + Field.spaceAfter] = this.leadOfFirst(outputs.length) / STEP;
    addWordAfterGap(this.scorer, kind, word);
    numbers[record + Field.spaceBefore] = this.leadOfFirst(outputs.length) / STEP;
  }

  /** And likewise most capitals. */
  prejudgeCapitals(word: Word, { numbers }: WordStore): void {
    const { record } = word;
    for (let at = 0; at < numbers[record + Field.spellings]!; at++) {
      addCapitalLead(this.scorer, word, numbers[partOf(record, at) + Part.id]!);
      numbers[partOf(record, at) + Part.capital] = this.settle(2);
    }
  }

  /** Whether `gap` would settle on the first output, for the plain space after the current word. */
  keepsSpace({ word, next }: Context, { numbers }: WordStore): boolean {
    return (
      (numbers[word.record + Field.spaceAfter]! + numbers[next.record + Field.spaceBefore]!) * STEP >= SETTLED
    );
  }

  /** Scores the features, and gives the first answer's lead over the best of the others. */
  private leadOfFirst(count: number): number {
    const { scores } = this;
    for (let at = 0; at < count; at++) scores[at] = 0;
    this.scorer.score(this.inOrder, count, scores);
    let lead = BREACH;
    for (let at = 1; at < count; at++) lead = Math.min(lead, scores[0]! - scores[at]!);
    return lead;
  }

  private decide(columns: Int32Array, count: number): number {
    this.scorer.score(columns, count, this.scores);
    return bestOf(this.scores, count);
  }

  /** Scores the lead features, and gives -1 if they leave the decision open. */
  private settle(count: number): number {
    const { scores } = this;
    for (let at = 0; at < count; at++) scores[at] = 0;
    const best = this.decide(this.inOrder, count);
    for (let at = 0; at < count; at++) if (at !== best && scores[at]! > scores[best]! - SETTLED) return -1;
    return best;
  }
}
