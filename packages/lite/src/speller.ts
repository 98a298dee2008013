import { otherLanguage } from "@dabira/core/internal";
import type { Symbols } from "@dabira/rules/internal";
import { demandOf } from "@dabira/rules/internal";
import { Beam } from "./beam.ts";
import { LetterFeatures } from "./letter-features.ts";
import { type LiteModel, STEP } from "./model.ts";
import { addRecord } from "./record.ts";
import { COLUMNS } from "./scorer.ts";
import { Sifter } from "./sifter.ts";
import { endingsOf } from "./tokens.ts";
import type { WordStore } from "./word-store.ts";

/** Scores are whole steps, and no sum of a letter's weights is this many from 0. */
const FARTHEST = 1024;
/** An output that breaks a demand keeps this share of its chance, so it is taken only if all do. */
const BREACH = 1e-60;
const NO_ENDING = [""];

/** Finds the likely spellings of a word on its own, by a beam search over its letters' outputs. */
export class Speller {
  private readonly features: LetterFeatures;
  private readonly sifter: Sifter;
  private readonly beam = new Beam();
  /** `Math.exp` would take a third of the time. */
  private readonly oddsOf = new Float64Array(2 * FARTHEST).map((_, at) => Math.exp((at - FARTHEST) * STEP));
  /** For the current letter's outputs, after one path. */
  private readonly odds = new Float64Array(COLUMNS);
  private readonly breaches = new Uint8Array(COLUMNS);

  constructor(
    private readonly model: LiteModel,
    private readonly store: WordStore,
  ) {
    this.features = new LetterFeatures(otherLanguage(model.to));
    this.sifter = new Sifter(model, this.features);
  }

  /** Adds a word to the store, and gives its record. */
  spell(symbols: Symbols): number {
    const { beam, sifter } = this;
    const { text, marks } = symbols;
    this.features.open(text, marks);
    beam.open();
    let demand: RegExp | undefined;
    for (let at = 0; at < text.length; at++) {
      let count = sifter.shortlist(at);
      demand = demandOf(symbols, at);
      // The mark on a word's last letter may be met by its ending, which is chosen later.
      const isOpen = at === text.length - 1 && this.model.to === "tg" && marks[at] !== 0;
      const endings = isOpen ? endingsOf(this.model, text.endsWith("ی")) : NO_ENDING;
      if (demand && !this.judge(demand, count, endings)) {
        count = sifter.listAll(at);
        this.judge(demand, count, endings);
      }
      if (count > 1) this.branch(at, count, demand && this.breaches);
      else {
        const output = sifter.outputs[sifter.indexes[0]!]!;
        for (let node = beam.first; node < beam.first + beam.count; node++)
          beam.offer(node, output, beam.chances[node]!);
      }
      beam.advance();
      if (!isOpen) demand = undefined;
    }
    return addRecord(this.store, symbols, beam, demand);
  }

  private branch(at: number, count: number, breaches: Uint8Array | undefined): void {
    const { features, beam, odds, oddsOf } = this;
    const { outputs, indexes, columns, scores } = this.sifter;
    const scorer = this.model.speller;
    features.addSource(scorer, at);
    scorer.score(columns, count, scores);
    let least = 0;
    for (let node = beam.first; node < beam.first + beam.count && beam.chances[node]! > least; node++) {
      for (let answer = 0; answer < count; answer++) odds[answer] = scores[answer]!;
      features.addHistory(scorer, at, beam.hashes[node]!, beam.tails[node]!);
      scorer.score(columns, count, odds);
      let total = 0;
      for (let answer = 0; answer < count; answer++) {
        odds[answer] = oddsOf[(odds[answer]! / STEP + FARTHEST) | 0]!;
        total += odds[answer]!;
      }
      const share = beam.chances[node]! / total;
      for (let answer = 0; answer < count; answer++) {
        const chance = share * odds[answer]! * (breaches?.[answer] ? BREACH : 1);
        if (chance <= least) continue;
        beam.offer(node, outputs[indexes[answer]!]!, chance);
        least = beam.least();
      }
    }
  }

  /** Notes which of the shortlist cannot meet a demand with any of the endings, and says whether one can. */
  private judge(demand: RegExp, count: number, endings: readonly string[]): boolean {
    const { outputs, indexes } = this.sifter;
    let isMet = false;
    for (let answer = 0; answer < count; answer++) {
      let meets = false;
      for (const ending of endings) meets ||= demand.test(outputs[indexes[answer]!] + ending);
      this.breaches[answer] = meets ? 0 : 1;
      isMet ||= meets;
    }
    return isMet;
  }
}
