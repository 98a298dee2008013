import { parseTable } from "@dabira/core/internal";
import { keyOf } from "./spelling.ts";
import functionWords from "./tables/function-words.tsv";
import words from "./tables/words.tsv";

/** A spoken word that no rule gives. */
export interface SpokenWord {
  spoken: string;
  /** Its formal readings, the likeliest first. */
  formal: readonly string[];
  /** Whether the same letters also spell a formal word. */
  isAlsoFormal: boolean;
  /** Whether it takes every suffix, and not just clitics. */
  inflects: boolean;
  /** For each formal reading, how often speakers use this word for it. */
  shares: readonly number[];
}

function rowsOf(table: string, inflects: boolean): [string, SpokenWord][] {
  return parseTable(table).map(([spoken = "", readings = "", share = "0.5"]) => {
    const all = readings.split("|");
    const formal = all.filter((reading) => reading !== "=");
    const isAlsoFormal = formal.length < all.length;
    const given = share.split("|").map(Number);
    const shares = formal.map((_, at) => given[at] ?? given[0]!);
    return [keyOf(spoken), { spoken, formal, isAlsoFormal, inflects, shares }];
  });
}

/** By their letters without half-spaces. */
export const SPOKEN_WORDS: ReadonlyMap<string, SpokenWord> = new Map([
  ...rowsOf(words, true),
  ...rowsOf(functionWords, false),
]);
