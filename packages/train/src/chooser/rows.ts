import {
  GAP_OUTPUTS,
  gapFeature,
  MOST_READINGS,
  markFeatures,
  type Option,
  TOKEN_FEATURES,
  type WordReader,
} from "@dabira/neural/internal";
import { keyOf } from "@dabira/rules/internal";
import { UNKNOWN } from "../tagger/example-store.ts";
import type { LabelledText, TokenLabel } from "./label-words.ts";

/** A token's row: its word's number in two halves; its gap; its capital, comma and gap; a bit for each right option. */
export const ROW_WIDTH = 7;
/**
 * A word's row: its features; then for each option its two rows in the table of readings, and
 * 1 + its ezafe + 2 × its cost in steps of `COST_STEP`.
 */
const WORD_FEATURES = TOKEN_FEATURES - 1;
const WORD_WIDTH = WORD_FEATURES + 3 * MOST_READINGS;
export const COST_STEP = 1 / 16;

/** How the teacher's tokenizer is shown the marks that stand for many characters. */
const SHOWN: Readonly<Record<string, string>> = {
  ",": "،",
  "?": "؟",
  "(": "«",
  ")": "»",
  "0": "۲۰",
  x: "X",
  "@": "X",
};

/** Where no option has the right spelling, the ezafe and the ending are still learned. */
function rightOptions(options: readonly Option[], { written, outputs, hasEzafe }: TokenLabel): number {
  const key = outputs && keyOf(outputs);
  const tests: ((option: Option) => boolean)[] = [
    (option) => (option.key === key && option.hasEzafe === hasEzafe) || keyOf(option.outputs) === written,
    (option) => option.hasEzafe === hasEzafe && option.key.at(-1) === key?.at(-1),
    (option) => option.hasEzafe === hasEzafe,
  ];
  for (const test of tests) {
    const bits = options.reduce((sum, option, at) => sum + (test(option) ? 2 ** at : 0), 0);
    if (bits) return bits;
  }
  return 0;
}

const toNumber = (flag: boolean | undefined): number => (flag === undefined ? UNKNOWN : Number(flag));

interface NumberedWord {
  id: number;
  shown: string;
  features: readonly number[];
  options: readonly Option[];
}

/** Numbers each word as it is typed, so that its readings are stored once, and a trainer can put one word for another. */
export class WordTable {
  private readonly words = new Map<string, NumberedWord>();

  constructor(private readonly reader: WordReader) {}

  async rowsOf({ text, marks, tokens, labels }: LabelledText): Promise<Uint16Array> {
    const rows = new Uint16Array(tokens.length * ROW_WIDTH);
    for (const [at, { start, end, isWord, gap }] of tokens.entries()) {
      const typed = { text: text.slice(start, end), marks: marks.slice(start, end) };
      const key = `${typed.text} ${typed.marks.join("")}`;
      let word = this.words.get(key);
      if (!word) {
        const { features, options } = isWord
          ? await this.reader.read(typed)
          : { features: markFeatures(typed.text), options: [] };
        word = { id: this.words.size, shown: SHOWN[typed.text] ?? typed.text, features, options };
        this.words.set(key, word);
      }
      const label = labels[at]!;
      rows.set(
        [
          word.id & 0xffff,
          word.id >> 16,
          gapFeature(gap),
          toNumber(label.hasCapital),
          toNumber(label.hasComma),
          label.gap === undefined ? UNKNOWN : GAP_OUTPUTS.indexOf(label.gap),
          word.options.length > 1 ? rightOptions(word.options, label) : 0,
        ],
        at * ROW_WIDTH,
      );
    }
    return rows;
  }

  /** A row of 16-bit numbers for each word. */
  rows(): Uint8Array {
    const rows = new Uint16Array(this.words.size * WORD_WIDTH);
    for (const { id, features, options } of this.words.values()) {
      rows.set(features, id * WORD_WIDTH);
      rows.set(
        options.flatMap(({ rows, hasEzafe, cost }) => [
          ...rows,
          1 + Number(hasEzafe) + 2 * Math.round(cost / COST_STEP),
        ]),
        id * WORD_WIDTH + WORD_FEATURES,
      );
    }
    return new Uint8Array(rows.buffer);
  }

  /** A line for each word, as a teacher reads it. */
  text(): string {
    return Array.from(this.words.values(), ({ shown }) => `${shown}\n`).join("");
  }
}
