import { demandOf, Mark, type Symbols } from "@dabira/rules/internal";
import { type Beam, WIDTH } from "./beam.ts";
import { endingsAt, meets } from "./demands.ts";
import type { LetterFeatures } from "./letter-features.ts";
import type { LiteModel } from "./model.ts";
import type { Sifter } from "./sifter.ts";
import { NO_MARKS } from "./symbols.ts";
import { keyOf } from "./wordbook.ts";

/** The chances of a listed word's spellings, before the words around it are seen. */
const CHANCES = [1, 0.15, 0.05];

/** Reads a word's spellings out of the wordbook. */
export class Recaller {
  constructor(
    private readonly model: LiteModel,
    private readonly features: LetterFeatures,
    private readonly sifter: Sifter,
  ) {}

  /** Fills the beam with the listed spellings that meet the word's demands, and says whether there are any. */
  fill(beam: Beam, symbols: Symbols): boolean {
    const key = keyOf(symbols.text);
    const listed = this.model.wordbook?.find(key);
    if (!listed) return false;
    this.features.open(key, NO_MARKS);
    const spellings: string[][] = [];
    for (const codes of listed) {
      const outputs = this.outputsOf(symbols, key, codes);
      if (outputs && spellings.length < WIDTH) spellings.push(outputs);
    }
    if (spellings.length === 0) return false;
    beam.open();
    for (let at = 0; at < symbols.text.length; at++) {
      for (let rank = 0; rank < spellings.length; rank++)
        beam.offer(at === 0 ? 0 : beam.first + rank, spellings[rank]![at]!, CHANCES[rank]!);
      beam.advance();
    }
    return true;
  }

  /** Each symbol's output, unless the word as it was typed rules this spelling out. */
  private outputsOf(symbols: Symbols, key: string, codes: readonly number[]): string[] | undefined {
    const { model, sifter } = this;
    const { text, marks } = symbols;
    const outputs: string[] = [];
    for (let at = 0, letter = 0; at < text.length; at++) {
      if (letter === key.length || text.charCodeAt(at) !== key.charCodeAt(letter)) {
        outputs.push("");
        continue;
      }
      const favourite = sifter.favourite(letter);
      const index = codes[letter] ? codes[letter]! - 1 : favourite;
      // A shadda makes no demand, and only the speller knows what it suggests.
      if (index >= sifter.outputs.length || marks[at] === Mark.shadda) return undefined;
      const output = sifter.outputs[index]!;
      const demand = demandOf(symbols, at);
      if (demand && !meets(demand, output, endingsAt(model, symbols, at))) return undefined;
      outputs.push(output);
      letter++;
    }
    return outputs;
  }
}
