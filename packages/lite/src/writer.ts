import { type Conversion, createOffsets, ZWNJ } from "@dabira/core/internal";
import { Context } from "./context.ts";
import type { Decisions } from "./decisions.ts";
import { Explainer } from "./explainer.ts";
import type { LiteModel } from "./model.ts";
import { Output } from "./output.ts";
import { isIdle } from "./record.ts";
import type { SourceGap } from "./source-gap.ts";
import { EDGE, endingsOf, endsInYeh } from "./tokens.ts";
import { Field, Part, partOf, type Word, type WordStore } from "./word-store.ts";

/** A word on its own has no ezafe, unless the Farsi shows one. */
const NO_ENDING = /^$/;

/** Builds the conversion of a segment from its words and gaps, deciding from left to right. */
export class Writer {
  private readonly output = new Output();
  private context = new Context<SourceGap>();
  private explainer: Explainer | undefined;
  private alignment: Uint32Array = new Uint32Array();
  /** How much of the segment is written. */
  private read = 0;
  /** Whether the next word goes on from the last with nothing between. */
  private isJoined = false;

  constructor(
    private readonly model: LiteModel,
    private readonly store: WordStore,
    private readonly decisions: Decisions,
    private readonly space: SourceGap,
  ) {}

  open(length: number, explain: boolean): void {
    this.context = new Context();
    this.explainer = explain ? new Explainer(this.decisions.scores, this.store, this.model.to) : undefined;
    this.alignment = createOffsets(length + 1);
    this.read = 0;
  }

  push(word: Word, gap: SourceGap | undefined): void {
    const { context } = this;
    if (!context.push(word, gap)) return;
    const { outputs, rest } = context.gap!;
    let output = rest;
    if (outputs) {
      const isKnown =
        context.gap === this.space && !this.explainer && this.decisions.keepsSpace(context, this.store);
      const best = isKnown ? 0 : this.decisions.gap(context, outputs.length);
      output = outputs[best]!;
      context.setGap(output);
      this.explainer?.weighGap(outputs, best);
    }
    if (context.word !== EDGE) this.writeWord();
    if (context.gap === this.space && output === " " && !this.explainer) this.writeSpace();
    else this.writeGap(context.gap!, output);
  }

  finish(): Conversion {
    this.push(EDGE, undefined);
    this.push(EDGE, undefined);
    return { text: this.output.take(), alignment: this.alignment, words: this.explainer?.words };
  }

  private writeWord(): void {
    const { context, decisions, explainer, store } = this;
    const { word } = context;
    const { numbers } = store;
    const spelling = numbers[word.record + Field.spellings]! > 1 ? decisions.spelling(context, store) : 0;
    const part = partOf(word.record, spelling);
    context.setSpelling(numbers[part + Part.id]!, numbers[part + Part.tail]!);
    explainer?.weighSpellings(word, spelling);
    let ending = "";
    let hasCapital = false;
    if (this.model.to === "tg") {
      const endings = endingsOf(this.model, endsInYeh(word));
      const demand = store.demands[numbers[word.record + Field.demand]!];
      let best = decisions.ending(context, endings.length);
      if (demand) best = decisions.enforce(demand, store.textOf(word, spelling), endings);
      else if (context.isAlone && !endsInYeh(word)) best = decisions.enforce(NO_ENDING, "", endings);
      ending = endings[best]!;
      explainer?.weighEndings(endings, best);
      const capital = numbers[part + Part.capital]!;
      hasCapital = !this.isJoined && (capital < 0 ? decisions.hasCapital(context) : capital === 1);
    }
    context.setEnding(ending);
    explainer?.addWord(this.read, word, spelling, ending, hasCapital);
    this.putWord(numbers[part + Part.units]!, word.length, ending, hasCapital);
  }

  private putWord(ends: number, length: number, ending: string, hasCapital: boolean): void {
    const { output, alignment, read } = this;
    const { units } = this.store;
    const written = output.length;
    for (let at = 0; at < length; at++) alignment[read + at + 1] = written + units[ends + at]!;
    let at = ends + length;
    const end = at + units[at - 1]!;
    if (hasCapital && at < end) output.putText(String.fromCharCode(units[at++]!).toUpperCase());
    output.putAll(units, at, end);
    output.putText(ending);
    this.read += length;
    alignment[this.read] = output.length;
  }

  /** What `writeGap` does with most gaps. */
  private writeSpace(): void {
    this.output.put(0x20);
    this.alignment[++this.read] = this.output.length;
    this.isJoined = false;
  }

  private writeGap({ copied, ends, rest, open }: SourceGap, chosen: string): void {
    const { output, alignment } = this;
    const start = output.length;
    if (ends.length > 0 || !open) {
      this.explainer?.close();
      for (let at = 0; at < ends.length; at++) alignment[++this.read] = start + ends[at]!;
      output.putText(copied);
    }
    if (open) {
      const text = chosen === ZWNJ && isIdle(chosen.charCodeAt(0), output.last) ? "" : chosen;
      this.explainer?.addGap(this.read, this.read + rest.length, text);
      // Several spaces, or a no-break one, stay as they are.
      output.putText(text === " " && open === " " ? rest : text);
      for (let at = 0; at < rest.length; at++) alignment[++this.read] = output.length;
    }
    this.isJoined = output.length === start && this.read > 0;
  }
}
