import { tableText } from "../report/text.ts";
import { categoryTable, characterTable, lengthTable, type NamedStats } from "./tables.ts";

/**
 * Tables of one corpus, or of several side by side, as plain text.
 *
 * @example
 * console.log(textReport([{ name: "all", stats: await describe(readPairs("all.tsv")) }]));
 */
export function textReport(corpora: readonly NamedStats[]): string {
  return [
    categoryTable(corpora),
    lengthTable(corpora),
    characterTable(corpora, 0),
    characterTable(corpora, 1),
  ]
    .map((table) => `${tableText(table)}\n`)
    .join("\n");
}
