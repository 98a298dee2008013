// A line alone may scan by chance, so its words must also be a poet's: چو and اندر, not خیلی and لطفا.
import { FARSI_MARKS, LETTERS, parseTable } from "@dabira/core/internal";
import table from "./diction.tsv";

const MARKS = new RegExp(`[${FARSI_MARKS}]`, "g");
/** Half-spaces part words too, since many people type spaces for them. */
const WORD = new RegExp(`[${LETTERS.fa}]+`, "g");

/** A line's words, and its last word again with a `$`. One that is not listed counts by its last two letters. */
export function cluesOf(line: string, listed: Pick<Set<string>, "has">): string[] {
  const words = line.replace(MARKS, "").match(WORD) ?? [];
  const clueOf = (word: string, end = ""): string =>
    listed.has(word + end) ? word + end : `-${word.slice(-2)}${end}`;
  return [...words.map((word) => clueOf(word)), clueOf(words.at(-1) ?? "", "$")];
}

let weights: Map<string, number> | undefined;

/** The log odds that a Farsi line is verse, by its words alone. */
export function dictionOf(line: string): number {
  weights ??= new Map(
    parseTable(table).flatMap(([weight, clues]) => clues!.split(" ").map((clue) => [clue, Number(weight)])),
  );
  let odds = 0;
  for (const clue of cluesOf(line, weights)) odds += weights.get(clue) ?? 0;
  return odds;
}
