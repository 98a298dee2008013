import { bare, type Conversion, type Language, type WordChoice } from "@dabira/core/internal";
import type { Symbols } from "@dabira/rules/internal";

/** The conversion of one segment, with its alignment, as it is written from its first symbol to its last. */
export class Transcript {
  private text = "";
  private readonly alignment: Uint32Array;

  constructor(
    private readonly segment: string,
    private readonly symbols: Symbols,
    private readonly to: Language,
  ) {
    this.alignment = new Uint32Array(segment.length + 1);
  }

  write(index: number, output: string): void {
    const { text, starts } = this.symbols;
    if (output === " " && text[index] === " ") {
      this.copy(index);
      return;
    }
    this.text += output;
    for (let at = starts[index]!; at < starts[index + 1]!; at++) this.alignment[at + 1] = this.text.length;
  }

  /** Writes the outputs of the symbols from `start` on, which make up `text`. */
  writeWord(start: number, outputs: readonly string[], text: string): void {
    const { starts } = this.symbols;
    let length = this.text.length;
    for (let index = 0; index < outputs.length; index++) {
      length += outputs[index]!.length;
      for (let at = starts[start + index]!; at < starts[start + index + 1]!; at++)
        this.alignment[at + 1] = length;
    }
    this.text += text;
  }

  /** Writes what no symbol stands for. It goes with the symbol that follows. */
  insert(text: string): void {
    this.text += text;
  }

  /** Copies white space and what no model labels, but for Farsi marks that have no letter to sit on. */
  copy(index: number): void {
    const { starts } = this.symbols;
    for (let at = starts[index]!; at < starts[index + 1]!; at++) {
      const char = this.segment[at]!;
      this.text += char >= "\u0610" && char < "\u0700" && this.to === "tg" ? bare(char) : char;
      this.alignment[at + 1] = this.text.length;
    }
  }

  finish(words: WordChoice[] | undefined): Conversion {
    return { text: this.text, alignment: this.alignment, words };
  }
}
