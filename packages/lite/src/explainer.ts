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
  private spellings: Rival[] = [];
  private endings: Rival[] = [];
  private gaps: Rival[] = [];

  /** Each `weigh` method reads `scores`, so it must follow its decision at once. */
  constructor(
    private readonly scores: Float64Array,
    private readonly store: WordStore,
    private readonly to: Language,
  ) {}

  weighSpellings(word: Word, chosen: number): void {
    const length = this.store.numbers[word.record + Field.spellings]!;
    this.spellings = this.rivalsOf(
      Array.from({ length }, (_, at) => this.store.textOf(word, at)),
      chosen,
    );
  }

  weighEndings(endings: readonly string[], chosen: number): void {
    this.endings = this.rivalsOf(endings, chosen);
  }

  weighGap(outputs: readonly string[], chosen: number): void {
    this.gaps = this.rivalsOf(outputs, chosen);
  }

  addWord(start: number, word: Word, spelling: number, ending: string, hasCapital: boolean): void {
    const text = this.store.textOf(word, spelling);
    const cased = (output: string): string => (hasCapital ? capitalize(output) : output);
    const rivals = [
      ...this.spellings.splice(0).map(({ output, score }) => ({ output: cased(output) + ending, score })),
      ...this.endings.splice(0).map(({ output, score }) => ({ output: cased(text) + output, score })),
    ];
    this.add({ symbol: "w", start, end: start + word.length, output: cased(text) + ending, rivals });
  }

  addGap(start: number, end: number, output: string): void {
    this.add({ symbol: " ", start, end, output, rivals: this.gaps.splice(0) });
  }

  /** Ends the current word. Its other readings are those that differ in one part. */
  close(): void {
    const { parts } = this;
    if (parts.length === 0) return;
    const outputs = parts.map(({ output }) => output);
    const others = parts.flatMap(({ rivals }, at) =>
      rivals.map(({ output, score }) => ({ outputs: outputs.with(at, output), score })),
    );
    const symbols = parts.map(({ symbol }) => symbol).join("");
    for (const word of choicesOf(symbols, [{ outputs, score: 0 }, ...others], () => 0, CALIBRATION[this.to]))
      this.words.push({ ...word, start: parts[word.start]!.start, end: parts[word.end - 1]!.end });
    this.parts = [];
  }

  private add(part: Part): void {
    this.parts.push(part);
    if (part.output === " " || this.parts.length >= MOST_PARTS) this.close();
  }

  private rivalsOf(outputs: readonly string[], chosen: number): Rival[] {
    const best = this.scores[chosen]!;
    return outputs.flatMap((output, at) =>
      at === chosen ? [] : [{ output, score: this.scores[at]! - best }],
    );
  }
}
