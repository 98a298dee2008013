// What a word's own letters say. They are read as a Russian keyboard has them, however they were typed.
import { LONGEST_WORD, testAt } from "@dabira/core/internal";
import { mix } from "../hash.ts";
import type { Scorer } from "../scorer.ts";

/** How many letters to the left and to the right each feature sees. The word's edge counts as one. */
const LEFT = [0, 1, 0, 1, 2, 0, 2, 1, 3, 0, 2, 3, 1, 4, 0, 3, 2, 1, 5];
const RIGHT = [0, 0, 1, 1, 0, 2, 1, 2, 0, 3, 2, 1, 3, 0, 4, 2, 3, 4, 1];
/** With the word's whole start, these many letters to the right make a stem. */
const STEMS = [2, 4, 6];

const lefts = new Int32Array(LONGEST_WORD + 2);
const rights = new Int32Array(LONGEST_WORD + 2);
const COLUMN = new Int32Array(1);
const score = new Float64Array(1);

/** Uses up the features that were added to a table, and gives their log odds on top of `base`. */
export function oddsFrom(table: Scorer, base = 0): number {
  score[0] = base;
  table.score(COLUMN, 1, score);
  return score[0];
}

const isStandInAt = /* @__PURE__ */ testAt(/[гкухч]/);

/** Where a word may have one of the six letters. ӣ stands only at the end. */
export function placesIn(plain: string): number[] {
  const places: number[] = [];
  if (plain.length > LONGEST_WORD) return places;
  for (let at = 0; at < plain.length; at++) if (isStandInAt(plain, at)) places.push(at);
  if (plain.length > 1 && plain.endsWith("и")) places.push(plain.length - 1);
  return places;
}

/** The log odds that the letter at this place is the Tajik one. */
export function spellingOdds(table: Scorer, plain: string, at: number): number {
  const before = at + 1;
  const after = plain.length - at;
  lefts[0] = mix(0, plain.charCodeAt(at));
  for (let far = 1; far <= before; far++)
    lefts[far] = mix(lefts[far - 1]!, far < before ? plain.charCodeAt(at - far) : 0);
  for (let far = 1; far <= after; far++)
    rights[far] = mix(rights[far - 1]!, far < after ? plain.charCodeAt(at + far) : 0);
  for (let kind = 0; kind < LEFT.length; kind++) {
    if (LEFT[kind]! <= before && RIGHT[kind]! <= after)
      table.add(kind, lefts[LEFT[kind]!]!, rights[RIGHT[kind]!]);
  }
  for (const far of STEMS) if (far < after) table.add(LEFT.length, lefts[before]!, rights[far]);
  table.add(LEFT.length, lefts[before]!, rights[after]);
  return oddsFrom(table);
}

/** Below these log odds, a letter is no sign of how a line was typed. */
const SUSPECT = 2;

/** The highest log odds that a word in lower case lacks a letter, or 0 if they are low. */
export function suspicionOf(table: Scorer, word: string, plain: string): number {
  let most = 0;
  for (const at of placesIn(plain)) {
    if (word.charCodeAt(at) === plain.charCodeAt(at)) most = Math.max(most, spellingOdds(table, plain, at));
  }
  return most < SUSPECT ? 0 : most;
}
