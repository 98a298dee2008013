import { otherLanguage } from "@dabira/core/internal";
import type { Symbols } from "@dabira/rules/internal";
import { demandOf } from "@dabira/rules/internal";
import { Beam } from "./beam.ts";
import { endingsAt, isOpen, meets } from "./demands.ts";
import { LetterFeatures } from "./letter-features.ts";
import type { LiteModel } from "./model.ts";
import { Recaller } from "./recaller.ts";
import { addRecord } from "./record.ts";
import { roleOf } from "./roles.ts";
import { COLUMNS } from "./scorer.ts";
import { Sifter } from "./sifter.ts";
import { STEP } from "./tables.ts";
import { Field, type WordStore } from "./word-store.ts";

/** Scores are whole steps, and no sum of a letter's weights is this many from 0. */
const FARTHEST = 1024;
/** An output that breaks a demand keeps this share of its chance, so it is taken only if all do. */
const BREACH = 1e-60;

/** Finds the likely spellings of a word on its own: in the wordbook, or by a beam search over its letters' outputs. */
export class Speller {
  private readonly features: LetterFeatures;
  private readonly sifter: Sifter;
  private readonly recaller: Recaller;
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
    this.recaller = new Recaller(model, this.features, this.sifter);
  }

  /** Adds a word to the store, and gives its record. */
  spell(symbols: Symbols): number {
    const { store } = this;
    const { wordbook, sorter } = this.model;
    const isListed = this.recaller.fill(this.beam, symbols);
    if (!isListed) this.search(symbols);
    const last = symbols.text.length - 1;
    const demand = isOpen(this.model, symbols, last) ? demandOf(symbols, last) : undefined;
    const record = addRecord(store, symbols, this.beam, demand);
    store.numbers[record + Field.role] = sorter ? roleOf(sorter, symbols.text) : 0;
    // A wordbook has every word of which the chooser knows two spellings. For others it could only add noise.
    store.numbers[record + Field.isHomograph] = isListed || !wordbook ? 1 : 0;
    return record;
  }

  private search(symbols: Symbols): void {
    const { beam, sifter } = this;
    const { text, marks } = symbols;
    this.features.open(text, marks);
    beam.open();
    for (let at = 0; at < text.length; at++) {
      let count = sifter.shortlist(at);
      const demand = demandOf(symbols, at);
      if (demand && !this.judge(demand, count, endingsAt(this.model, symbols, at))) {
        count = sifter.listAll(at);
        this.judge(demand, count, endingsAt(this.model, symbols, at));
      }
      if (count > 1) this.branch(at, count, demand && this.breaches);
      else {
        const output = sifter.outputs[sifter.indexes[0]!]!;
        for (let node = beam.first; node < beam.first + beam.count; node++)
          beam.offer(node, output, beam.chances[node]!);
      }
      beam.advance();
    }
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
      const isAllowed = meets(demand, outputs[indexes[answer]!]!, endings);
      this.breaches[answer] = isAllowed ? 0 : 1;
      isMet ||= isAllowed;
    }
    return isMet;
  }
}
