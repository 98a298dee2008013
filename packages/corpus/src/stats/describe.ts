import { checkOptions } from "@dabira/core/internal";
import { Categories, type CategoryOptions } from "../categories.ts";
import { BY, COLUMNS } from "../options.ts";
import { type Batches, cellOf, type Sides, TAJIK_FARSI } from "../rows.ts";
import { TextIds } from "../text-ids.ts";
import { type Distribution, distributionOf } from "./distribution.ts";

export interface DescribeOptions extends CategoryOptions {
  /** Default: `tg` and `fa`. */
  columns?: Sides;
}

export interface Frequency {
  name: string;
  count: number;
  /** From 0 to 1. */
  share: number;
}

export interface SideStats {
  column: string;
  distinct: number;
  /** Of code points in a cell. */
  length: Distribution;
  /** Of words in a cell, which white space divides. */
  words: Distribution;
  /** Those words in all cells, and how many of them differ. */
  tokens: number;
  distinctTokens: number;
  /** The mean number of Cyrillic and Arabic letters in a cell. */
  letters: number;
  /** Most frequent first, the space included. */
  characters: Frequency[];
}

export interface CorpusStats {
  /** Of this format. */
  version: 1;
  rows: number;
  /** Largest first. Empty if the rows have no categories. */
  categories: Frequency[];
  sides: SideStats[];
}

const LETTER = /^(?=\p{L})[\p{Script=Cyrillic}\p{Script=Arabic}]/u;

const isSpace = (code: number): boolean =>
  code <= 32 || code === 0xa0 || (code >= 0x1680 && /\s/.test(String.fromCodePoint(code)));

function frequencies(counts: (readonly [string, number])[]): Frequency[] {
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  return counts
    .map(([name, count]) => ({ name, count, share: count / total }))
    .sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1));
}

class SideCounter {
  private readonly texts = new TextIds();
  private readonly vocabulary = new TextIds();
  private tokens = 0;
  private readonly lengths = new Map<number, number>();
  private readonly words = new Map<number, number>();
  private readonly characters = new Float64Array(0x110000);

  constructor(readonly column: string) {}

  add(text: string): void {
    let length = 0;
    let words = 0;
    let wordStart = 0;
    const endWord = (end: number): void => {
      if (end > wordStart) {
        words++;
        this.vocabulary.idOf(text, wordStart, end);
      }
      wordStart = end + 1;
    };
    for (let at = 0; at < text.length; at++, length++) {
      const code = text.codePointAt(at)!;
      if (code > 0xffff) at++;
      this.characters[code]!++;
      if (isSpace(code)) endWord(at);
    }
    endWord(text.length);
    this.tokens += words;
    this.texts.add(text);
    this.lengths.set(length, (this.lengths.get(length) ?? 0) + 1);
    this.words.set(words, (this.words.get(words) ?? 0) + 1);
  }

  finish(rows: number): SideStats {
    const counts: [string, number][] = [];
    for (let code = 0; code < this.characters.length; code++) {
      if (this.characters[code]! > 0) counts.push([String.fromCodePoint(code), this.characters[code]!]);
    }
    const letters = counts.reduce((sum, [name, count]) => sum + (LETTER.test(name) ? count : 0), 0);
    return {
      column: this.column,
      distinct: this.texts.size,
      length: distributionOf(this.lengths),
      words: distributionOf(this.words),
      tokens: this.tokens,
      distinctTokens: this.vocabulary.size,
      letters: rows && letters / rows,
      characters: frequencies(counts),
    };
  }
}

/**
 * Category shares, lengths and character frequencies, in one reading.
 *
 * @example
 * const stats = await describe(readPairs("pairs.tsv"));
 * console.log(stats.rows, stats.sides[0].length.median);
 */
export async function describe(batches: Batches, options: DescribeOptions = {}): Promise<CorpusStats> {
  checkOptions(options, { by: BY, columns: COLUMNS });
  const categories = new Categories(options.by);
  const sides = (options.columns ?? TAJIK_FARSI).map((column) => new SideCounter(column));
  const sizes: number[] = [];
  let rows = 0;
  for await (const batch of batches) {
    for (const row of batch) {
      const category = categories.idOf(row);
      sizes[category] = (sizes[category] ?? 0) + 1;
      for (const side of sides) side.add(cellOf(row, side.column));
    }
    rows += batch.length;
  }
  return {
    version: 1,
    rows,
    categories: categories.column ? frequencies(categories.names.map((name, at) => [name, sizes[at]!])) : [],
    sides: sides.map((side) => side.finish(rows)),
  };
}
