// A line alone may scan by chance, so its words must also be a poet's: چو and اندر, not خیلی and لطفا.
import { isFarsiLetter, parseTable } from "@dabira/core/internal";
import table from "./diction.tsv";

// Every short line of prose comes here, so clues are hashed in place and never cut out as strings.
const extend = (hash: number, unit: number): number => (Math.imul(hash, 0x1003f) + unit) & 0x3fffffff;
const [ENDING, LAST] = ["-".charCodeAt(0), "$".charCodeAt(0)];
const isVowelMark = (unit: number): boolean => unit >= 0x64b && unit <= 0x670;

/** The number of a clue as the table writes it: a word, or `-` and a word's last two letters, with `$` at a line's end. */
export const idOf = (clue: string): number =>
  [...clue].reduce((hash, char) => extend(hash, char.charCodeAt(0)), 0);

/** A clue for each word, and another for the last. A half-space parts words too, since many type a space for it. */
export function cluesOf(line: string, listed: ReadonlyMap<number, unknown>): number[] {
  const clues: number[] = [];
  let word = 0;
  let one = 0;
  let two = 0;
  let lastWord = 0;
  let lastEnding = 0;
  for (let at = 0; at <= line.length; at++) {
    const unit = at < line.length ? line.charCodeAt(at) : 0;
    if (isFarsiLetter(unit)) {
      word = extend(word, unit);
      one = two;
      two = unit;
    } else if (two && !isVowelMark(unit)) {
      lastWord = word;
      lastEnding = extend(one ? extend(ENDING, one) : ENDING, two);
      clues.push(listed.has(word) ? word : lastEnding);
      word = one = two = 0;
    }
  }
  clues.push(extend(listed.has(extend(lastWord, LAST)) ? lastWord : lastEnding, LAST));
  return clues;
}

let weights: Map<number, number> | undefined;

/** The log odds that a Farsi line is verse, by its words alone. */
export function dictionOf(line: string): number {
  weights ??= new Map(
    parseTable(table).flatMap(([weight, clues]) =>
      clues!.split(" ").map((clue) => [idOf(clue), Number(weight)]),
    ),
  );
  let odds = 0;
  for (const clue of cluesOf(line, weights)) odds += weights.get(clue) ?? 0;
  return odds;
}
