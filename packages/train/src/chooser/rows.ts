import {
  GAP_OUTPUTS,
  MOST_READINGS,
  markFeatures,
  type Option,
  putToken,
  TOKEN_FEATURES,
  type WordReader,
} from "@dabira/neural/internal";
import { keyOf } from "@dabira/rules/internal";
import { UNKNOWN } from "../tagger/example-store.ts";
import type { LabelledText, TokenLabel } from "./label-words.ts";

/**
 * A token's row: its features; its capital, comma and gap; a bit for each option that is right; then for each
 * option its two rows in the table of readings, and 1 + its ezafe + 2 × its cost in steps of `COST_STEP`.
 */
export const ROW_WIDTH = TOKEN_FEATURES + 4 + 3 * MOST_READINGS;
export const COST_STEP = 1 / 16;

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

export async function rowsOf(
  { text, marks, tokens, labels }: LabelledText,
  reader: WordReader,
): Promise<Uint16Array> {
  const rows = new Uint16Array(tokens.length * ROW_WIDTH);
  for (const [at, { start, end, isWord, gap }] of tokens.entries()) {
    const found = isWord
      ? reader.read({ text: text.slice(start, end), marks: marks.slice(start, end) })
      : undefined;
    const word = found instanceof Promise ? await found : found;
    const label = labels[at]!;
    const options = word?.options ?? [];
    putToken(rows, at * ROW_WIDTH, word?.features ?? markFeatures(text[start]!), gap);
    let next = at * ROW_WIDTH + TOKEN_FEATURES;
    rows[next++] = toNumber(label.hasCapital);
    rows[next++] = toNumber(label.hasComma);
    rows[next++] = label.gap === undefined ? UNKNOWN : GAP_OUTPUTS.indexOf(label.gap);
    rows[next++] = options.length > 1 ? rightOptions(options, label) : 0;
    for (const option of options) {
      rows[next++] = option.rows[0];
      rows[next++] = option.rows[1];
      rows[next++] = 1 + Number(option.hasEzafe) + 2 * Math.round(option.cost / COST_STEP);
    }
  }
  return rows;
}
