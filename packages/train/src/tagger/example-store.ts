import { FEATURE_COUNT, type Featurizer, type Manifest } from "@dabira/neural/internal";
import type { Labelled } from "./label.ts";

/** In the files, a label or flag that nothing is learned from. */
export const UNKNOWN = 0xffff;
/** Each letter's features, then its label and its flag. */
export const COLUMNS = FEATURE_COUNT + 2;

/** Holds millions of labelled letters in little memory, until the labels and words to keep are known. */
export class ExampleStore {
  /** `values` has the marks, then the labels' ids, then the flags. */
  private readonly examples: { group: number; symbols: string; values: Uint16Array }[] = [];
  private readonly labelIds = new Map<string, number>();

  add(example: readonly Labelled[], group: number): void {
    const { length } = example;
    const values = new Uint16Array(3 * length);
    example.forEach(({ mark, label, flag }, at) => {
      values[at] = mark;
      values[length + at] = label === undefined ? UNKNOWN : this.idOf(label);
      values[2 * length + at] = flag === undefined ? UNKNOWN : Number(flag);
    });
    this.examples.push({ group, symbols: example.map((entry) => entry.symbol).join(""), values });
  }

  private idOf(label: string): number {
    if (!this.labelIds.has(label) && this.labelIds.size < UNKNOWN)
      this.labelIds.set(label, this.labelIds.size);
    return this.labelIds.get(label) ?? UNKNOWN;
  }

  /** Each example's length and group, as 32-bit numbers. */
  index(): Uint8Array {
    return new Uint8Array(
      Uint32Array.from(this.examples.flatMap(({ symbols, group }) => [symbols.length, group])).buffer,
    );
  }

  /** A row of 16-bit numbers for each letter. */
  *letters(featurize: Featurizer, labels: Manifest["labels"]): Generator<Uint8Array> {
    const labelTexts = [...this.labelIds.keys()];
    for (const { symbols, values } of this.examples) {
      const { length } = symbols;
      const features = featurize(symbols, values);
      const rows = new Uint16Array(length * COLUMNS);
      for (let at = 0; at < length; at++) {
        const label = labelTexts[values[length + at]!];
        for (let k = 0; k < FEATURE_COUNT; k++) rows[at * COLUMNS + k] = features[at * FEATURE_COUNT + k]!;
        rows[at * COLUMNS + FEATURE_COUNT] =
          (label === undefined ? undefined : labels[symbols[at]!]?.[label]) ?? UNKNOWN;
        rows[at * COLUMNS + FEATURE_COUNT + 1] = values[2 * length + at]!;
      }
      yield new Uint8Array(rows.buffer);
    }
  }
}
