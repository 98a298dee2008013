import { bare, type Conversion, type WordChoice } from "@dabira/core/internal";
import { choicesOf, demandOf, isLetter, type Symbols } from "@dabira/rules/internal";
import type { Tagger } from "../model/tagger.ts";
import type { Window } from "../tagging/windows.ts";
import { outputsOf, search } from "./beam.ts";
import { type Candidate, candidatesOf } from "./candidates.ts";
import { applyFlags } from "./flags.ts";
import { Transcript } from "./transcript.ts";

/** A run is cut here even inside a word, so that a text with no spaces takes linear time and memory. */
const LONGEST_RUN = 2000;

/** Builds the conversion of one segment from the scores of its windows, which it must be given in order. */
export class Decoder {
  private readonly transcript: Transcript;
  private readonly words: WordChoice[] = [];
  /** The symbols since the last certain gap. They are decided together. */
  private run: Candidate[][] = [];
  private flags: boolean[] = [];

  constructor(
    private readonly tagger: Tagger,
    segment: string,
    private readonly symbols: Symbols,
    private readonly explain: boolean,
  ) {
    this.transcript = new Transcript(segment, symbols, tagger.to);
  }

  add({ start, end, context }: Window, scores: Float32Array): void {
    const width = scores.length / (context.end - context.start);
    for (let index = start; index < end; index++) {
      const symbol = this.symbols.text[index]!;
      const labels = this.tagger.labels.get(symbol);
      const row = (index - context.start) * width;
      const candidates = labels && candidatesOf(labels, scores, row, demandOf(this.symbols, index));
      if (!candidates || (!isLetter(symbol) && candidates.length === 1 && candidates[0]!.output === " ")) {
        this.decideRun(index);
        if (candidates) this.transcript.write(index, " ");
        else this.transcript.copy(index);
        continue;
      }
      if (this.run.length === LONGEST_RUN) this.decideRun(index);
      this.run.push(candidates);
      this.flags.push(scores[row + width - 1]! > 0);
    }
  }

  finish(): Conversion {
    this.decideRun(this.symbols.text.length);
    return this.transcript.finish(this.explain ? this.words : undefined);
  }

  private decideRun(end: number): void {
    if (this.run.length === 0) return;
    const { to, wordCost, calibration } = this.tagger;
    const start = end - this.run.length;
    const paths = search(this.run, wordCost);
    const spellings = (this.explain ? paths : paths.slice(0, 1)).map((path) => ({
      outputs: applyFlags(outputsOf(path), this.flags, to),
      score: path.score,
    }));
    for (const [at, output] of spellings[0]!.outputs.entries()) this.transcript.write(start + at, output);
    if (this.explain) {
      const { text, starts } = this.symbols;
      const costOf = (reading: string): number =>
        Math.max(
          ...bare(reading)
            .split(/[ -]/)
            .map((word) => (word ? wordCost(word) : 0)),
        );
      for (const word of choicesOf(text.slice(start, end), spellings, costOf, calibration)) {
        this.words.push({ ...word, start: starts[start + word.start]!, end: starts[start + word.end]! });
      }
    }
    this.run = [];
    this.flags = [];
  }
}
