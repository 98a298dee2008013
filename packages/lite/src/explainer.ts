import { capitalize, type Language, type WordChoice } from "@dabira/core/internal";
import type { Calibration } from "@dabira/rules/internal";
import { choicesOf } from "@dabira/rules/internal";
import { Field, type Word, type WordStore } from "./word-store.ts";

/** An output that was passed over, and how far its score lay below the chosen one's. */
interface Rival {
  output: string;
  score: number;
}

/** A word or an open gap, as it was written. */
interface Part {
  /** As `choicesOf` takes it: a space for any gap, and a letter for any word. */
  symbol: " " | "w";
  start: number;
  end: number;
  output: string;
  rivals: readonly Rival[];
}

const NO_RIVALS: readonly Rival[] = [];
const noCost = (): number => 0;

/** Words that are written as one are explained together, up to this many parts. */
const MOST_PARTS = 16;
/** Fitted on the dev rows, by benchmarks/accuracy/tune-lite.ts. */
export const CALIBRATION: Record<Language, Calibration> = {
  fa: { slope: 0.32, bias: 1.0, cost: 0 },
  tg: { slope: 0.5, bias: 0.45, cost: 0 },
};

/** Collects the decisions for a segment, and gives each word's confidence and alternatives. */
export class Explainer {
  readonly words: WordChoice[] = [];
  private parts: Part[] = [];
  /** What was weighed for the word and for the gap that are added next. */
  private texts: string[] = [];
  private spellings = NO_RIVALS;
  private endings = NO_RIVALS;
  private gaps = NO_RIVALS;

  /** Each `weigh` method reads `scores`, so it must follow its decision at once. */
  constructor(
    private readonly scores: Float64Array,
    private readonly store: WordStore,
    private readonly to: Language,
  ) {}

  weighSpellings(word: Word, chosen: number): void {
    const length = this.store.numbers[word.record + Field.spellings]!;
    this.texts = [];
    for (let at = 0; at < length; at++) this.texts.push(this.store.textOf(word, at));
    this.spellings = this.rivalsOf(this.texts, chosen);
  }

  weighEndings(endings: readonly string[], chosen: number): void {
    this.endings = this.rivalsOf(endings, chosen);
  }

  weighGap(outputs: readonly string[], chosen: number): void {
    this.gaps = this.rivalsOf(outputs, chosen);
  }

  addWord(start: number, word: Word, spelling: number, ending: string, hasCapital: boolean): void {
    const cased = (output: string): string => (hasCapital ? capitalize(output) : output);
    const text = cased(this.texts[spelling]!);
    const rivals: Rival[] = [];
    for (const { output, score } of this.spellings) rivals.push({ output: cased(output) + ending, score });
    for (const { output, score } of this.endings) rivals.push({ output: text + output, score });
    this.endings = NO_RIVALS;
    this.add({ symbol: "w", start, end: start + word.length, output: text + ending, rivals });
  }

  addGap(start: number, end: number, output: string): void {
    this.add({ symbol: " ", start, end, output, rivals: this.gaps });
    this.gaps = NO_RIVALS;
  }

  /** Ends the current word. Its other readings are those that differ in one part. */
  close(): void {
    const { parts } = this;
    if (parts.length === 0) return;
    const outputs: string[] = [];
    let symbols = "";
    for (const { output, symbol } of parts) {
      outputs.push(output);
      symbols += symbol;
    }
    const spellings = [{ outputs, score: 0 }];
    for (let at = 0; at < parts.length; at++) {
      for (const { output, score } of parts[at]!.rivals)
        spellings.push({ outputs: outputs.with(at, output), score });
    }
    for (const word of choicesOf(symbols, spellings, noCost, CALIBRATION[this.to])) {
      word.start = parts[word.start]!.start;
      word.end = parts[word.end - 1]!.end;
      this.words.push(word);
    }
    this.parts = [];
  }

  private add(part: Part): void {
    this.parts.push(part);
    if (part.output === " " || this.parts.length >= MOST_PARTS) this.close();
  }

  private rivalsOf(outputs: readonly string[], chosen: number): Rival[] {
    const best = this.scores[chosen]!;
    const rivals: Rival[] = [];
    for (let at = 0; at < outputs.length; at++)
      if (at !== chosen) rivals.push({ output: outputs[at]!, score: this.scores[at]! - best });
    return rivals;
  }
}
