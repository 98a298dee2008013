import { parseTable } from "@dabira/core/internal";
import { listOf } from "./spelling.ts";
import table from "./tables/word-classes.tsv";

/** A table whose rows are a key and a list of words. */
export const setsOf = (table: string) =>
  new Map(parseTable(table).map(([key, words]) => [key, new Set(listOf(words))]));

const CLASSES = setsOf(table);

/** Whether a word is in a class of `tables/word-classes.tsv`. */
export const isA = (name: string, word: string): boolean => CLASSES.get(name)!.has(word);
