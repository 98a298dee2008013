import type { LetterFeatures } from "./letter-features.ts";
import type { Answers, LiteModel } from "./model.ts";
import { bestOf, COLUMNS } from "./scorer.ts";
import { STEP } from "./tables.ts";

/** An output this far below the best is left out. */
const REACH = 5.5;
const TRIGRAMS = 2 ** 18;

/** Shortlists a letter's outputs by its two neighbours. That leaves few to weigh, and often only one. */
export class Sifter {
  /** The last shortlist: all the letter's outputs, and for each on the list its index, its column and its score. */
  outputs: readonly string[] = [];
  readonly indexes = new Int32Array(COLUMNS);
  readonly columns = new Int32Array(COLUMNS);
  readonly scores = new Float64Array(COLUMNS);
  /** By the letter's number. */
  private readonly answers: Answers[] = [];
  /** Each trigram's place in `lists`, which has a count and then a packed number for each output. */
  private readonly places = new Int32Array(TRIGRAMS);
  private readonly lists = [0];

  constructor(
    private readonly model: LiteModel,
    private readonly features: LetterFeatures,
  ) {
    for (const [symbol, answers] of Object.entries(model.letters))
      this.answers[features.numberOf(symbol)] = answers;
  }

  /** For a symbol of the word that the features have open. It gives the list's length. */
  shortlist(at: number): number {
    const { features, places, lists } = this;
    const trigram = features.trigram(at);
    const answers = this.answers[(trigram >> 6) & 63]!;
    this.outputs = answers.outputs;
    // Beside a vowel mark, any output may be needed.
    if (features.marksAt(at)) return this.scoreAll(at, answers);
    const place = places[trigram] || this.sift(at, answers, trigram);
    const count = lists[place]!;
    for (let answer = 0; answer < count; answer++) {
      const packed = lists[place + 1 + answer]!;
      this.indexes[answer] = packed >> 20;
      this.columns[answer] = (packed >> 10) & 1023;
      this.scores[answer] = -(packed & 1023) * STEP;
    }
    return count;
  }

  /** The index of the symbol's likeliest output. */
  favourite(at: number): number {
    return this.indexes[bestOf(this.scores, this.shortlist(at))]!;
  }

  /** Puts every output of the symbol on the list. */
  listAll(at: number): number {
    return this.scoreAll(at, this.answers[(this.features.trigram(at) >> 6) & 63]!);
  }

  private scoreAll(at: number, { columns }: Answers): number {
    for (let answer = 0; answer < columns.length; answer++) {
      this.indexes[answer] = answer;
      this.columns[answer] = columns[answer]!;
      this.scores[answer] = 0;
    }
    this.features.addNearest(this.model.sifter, at);
    this.model.sifter.score(this.columns, columns.length, this.scores);
    return columns.length;
  }

  private sift(at: number, answers: Answers, trigram: number): number {
    const { scores, lists } = this;
    const count = this.scoreAll(at, answers);
    const best = scores[bestOf(scores, count)]!;
    const place = lists.push(0) - 1;
    for (let answer = 0; answer < count; answer++) {
      const below = best - scores[answer]!;
      if (below < REACH) lists.push((answer << 20) | (this.columns[answer]! << 10) | (below / STEP));
    }
    lists[place] = lists.length - place - 1;
    this.places[trigram] = place;
    return place;
  }
}
