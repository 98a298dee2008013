import { join } from "node:path";
import { fold } from "@dabira/bench";
import { type Language, otherLanguage } from "@dabira/core/internal";
import { collect, type Pair, readPairs } from "@dabira/corpus";
import { chrf } from "@dabira/metrics";
import type { Transliterator } from "dabira";

export const CATEGORIES = ["news", "blog", "scripture", "epic", "lyric", "names", "dictionary"];

export interface Result {
  category: string;
  source: string;
  output: string;
  reference: string;
}

export function readSplit(data: string, split: string): Promise<Pair[]> {
  return collect(readPairs(join(data, "pairs", `${split}.tsv`), { quoted: false }));
}

/** Gives the system each raw source cell, with no hint of its category. */
export async function run(system: Transliterator, rows: readonly Pair[], to: Language): Promise<Result[]> {
  const scored = rows.filter((row) => fold(row[to]));
  const sources = scored.map((row) => row[otherLanguage(to)]);
  // The references spell a loan as its source sounds.
  const outputs = await system.transliterate(sources, { to, loans: "literal" });
  return scored.map((row, at) => ({
    category: row.category!,
    source: sources[at]!,
    output: outputs[at]!,
    reference: row[to],
  }));
}

export function sides(results: readonly Result[], form = fold): [outputs: string[], references: string[]] {
  return [results.map(({ output }) => form(output)), results.map(({ reference }) => form(reference))];
}

export function byCategory<T>(results: readonly Result[], measure: (results: Result[]) => T): T[] {
  return CATEGORIES.map((category) => measure(results.filter((result) => result.category === category)));
}

/** chrF++ for each category, folded unless another form is given. */
export function scores(results: readonly Result[], form = fold): number[] {
  return byCategory(results, (some) => chrf(...sides(some, form), { wordOrder: 2 }).score);
}
