// A document may be mostly in another language, and only text that is now mostly in the new script changes direction.
import { type Language, SCRIPT_LETTERS } from "@dabira/core/internal";
import type { Passage } from "./passage.ts";

const lettersOf = (text: string): string => text.replace(/\P{L}+/gu, "");

const NOT_OF = {
  fa: new RegExp(`[^${SCRIPT_LETTERS.fa}]+`, "g"),
  tg: new RegExp(`[^${SCRIPT_LETTERS.tg}]+`, "g"),
};

/** Names and terms in Latin letters can outweigh the words of a sentence, which is no less ours for that. */
const LEAST_SHARE = 1 / 3;

/** The letters of converted passages: all of them, and those that were turned into the script of `to`. */
function count(passages: readonly Passage[], to: Language): { all: number; turned: number; opens: boolean } {
  const letters = lettersOf(passages.map(({ output }) => output).join(""));
  const turned = passages.some(({ isChanged }) => isChanged) ? letters.replace(NOT_OF[to], "") : "";
  return { all: letters.length, turned: turned.length, opens: turned !== "" && turned[0] === letters[0] };
}

/** Whether a document, or a page of one, is now mostly in the new script. */
export function isMostlyTurned(passages: readonly Passage[], to: Language): boolean {
  let lead = 0;
  for (const passage of passages) {
    const { all, turned } = count(passage.isEcho ? [] : [passage], to);
    lead += turned >= all * LEAST_SHARE ? all : -all;
  }
  return lead > 0;
}

/** Whether a paragraph is now read in the new direction. `isAmongTurned` says that its document is. */
export function isParagraphTurned(
  passages: readonly Passage[],
  to: Language,
  isAmongTurned: boolean,
): boolean {
  const { all, turned, opens } = count(passages, to);
  if (isAmongTurned) return opens || (turned > 0 && turned >= all * LEAST_SHARE);
  // A lone word reads the same in either direction, and stays lined up with its neighbours.
  return (
    2 * turned > all && passages.some(({ text }) => /\p{L}\P{L}*\s\P{L}*\p{L}/u.test(text.slice(0, 200)))
  );
}
