import type { Language } from "@dabira/core";
import type { Manifest, Vocabulary } from "@dabira/neural/internal";
import { isLetter, symbolSet, tableEngine } from "@dabira/rules/internal";
import type { Labelled } from "./label.ts";
import { addCount } from "./usage.ts";

const MOST_VECTORS = 32_000;
const LEAST_WORD_COUNT = 3;
export const MOST_CLASSES = 40;
/** A label is kept if it is seen once in this many labelled letters, and often enough to learn. */
const LABEL_RARITY = 1_500_000;
const LEAST_LABEL_COUNT = 3;

/** The keys of a tally, commonest first. Ties are broken by the key, so that every run agrees. */
export function ranked(counts: ReadonlyMap<string, number>, least = 0): string[] {
  return [...counts]
    .filter(([, count]) => count >= least)
    .sort(([a, first], [b, second]) => second - first || (a < b ? -1 : 1))
    .map(([key]) => key);
}

/** Counts the labels and the source words of the examples, to choose those that a tagger will know. */
export class Inventory {
  private readonly labels = new Map<string, number>();
  private readonly words = new Map<string, number>();
  private letters = 0;

  add(example: readonly Labelled[]): void {
    let text = "";
    for (const { symbol, label } of example) {
      if (label !== undefined) addCount(this.labels, symbol + label);
      text += isLetter(symbol) ? symbol : " ";
    }
    for (const word of text.split(" ")) if (word.length > 1) addCount(this.words, word);
    this.letters += example.length;
  }

  vocabulary(classOf: ReadonlyMap<string, string>, vectors = MOST_VECTORS): Vocabulary {
    const sizes = new Map<string, number>();
    for (const wordClass of classOf.values()) addCount(sizes, wordClass);
    const classes = ranked(sizes).slice(0, MOST_CLASSES - 1);
    const common = ranked(this.words, LEAST_WORD_COUNT).slice(0, vectors).sort();
    const lines = [...new Set([...common, ...[...classOf.keys()].sort()])].map((word) => {
      const id = classes.indexOf(classOf.get(word) ?? "") + 1;
      return id ? `${word}\t${id}` : word;
    });
    return { text: lines.join("\n"), vectors: common.length };
  }

  /**
   * The labels of each symbol. Labels that differ only in the symbol's own letter share a column
   * (ک→ки and ب→би), so that what is learned of a vowel or the ezafe holds after every consonant.
   */
  columns(from: Language, to: Language): { labels: Manifest["labels"]; count: number } {
    const labels: Manifest["labels"] = {};
    const columns = new Map<string, number>();
    const add = (symbol: string, label: string): void => {
      const own = isLetter(symbol) ? plain(symbol, to) : "";
      const shape = own ? label.replaceAll(own, "=") : label;
      if (!columns.has(shape)) columns.set(shape, columns.size);
      labels[symbol] = { ...labels[symbol], [label]: columns.get(shape)! };
    };
    for (const key of ranked(this.labels, Math.max(LEAST_LABEL_COUNT, this.letters / LABEL_RARITY))) {
      add(key[0]!, key.slice(1));
    }
    // A letter too rare to learn is written as the table has it.
    for (const symbol of symbolSet(from))
      if (isLetter(symbol) && !labels[symbol]) add(symbol, plain(symbol, to));
    return { labels, count: columns.size };
  }
}

const plain = (letter: string, to: Language): string => tableEngine.convert([letter], { to })[0]!.text;
