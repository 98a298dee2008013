import {
  ALPHABET,
  type Conversion,
  editConversion,
  type Range,
  type WordChoice,
} from "@dabira/core/internal";
import { alignLetters } from "../alignment/align-letters.ts";
import { settle } from "../lexicon/respell.ts";
import { AND } from "./half-lines.ts";
import { rememberPairs } from "./remembered.ts";

/** A stretch of the segment, the engine's text for it and where that starts, and what to write there. */
export interface Change extends Range {
  at: number;
  tajik: string;
  text: string;
}

/** About the share of the words that a metre changes which come out as the references have them. */
const CONFIDENCE = 0.7;

const NOT_ALIGNED = { fa: new RegExp(`[^${ALPHABET.fa} ]`, "g"), tg: new RegExp(`[^${ALPHABET.tg} ]`, "g") };

/** Where each Farsi letter of a word starts in its Tajik. A vowel that Farsi does not write goes with the letter before it. */
const offsetsOf = rememberPairs((tajik, farsi) => {
  const lower = tajik.toLowerCase();
  const { steps } = alignLetters(lower.replace(NOT_ALIGNED.tg, ""), farsi.replace(NOT_ALIGNED.fa, ""));
  const offsets: number[] = [];
  let written = 0;
  for (const { fa, tg } of steps) {
    if (fa)
      for (const letter = farsi.indexOf(fa, offsets.length); offsets.length <= letter; )
        offsets.push(written);
    if (tg) written = lower.indexOf(tg, written) + 1;
  }
  // The ю of маю is also the و of می و, and a word that is given no letter would count as lost.
  const most = tajik.length - Number(AND.test(farsi));
  return Array.from(farsi, (_, at) => Math.min(offsets[at] ?? most, most));
});

/** The engine's reading becomes the first alternative. */
function weigh(engine: WordChoice[], { tajik, text }: Change) {
  const others = engine.length === 1 ? engine[0]!.alternatives : [];
  const alternatives = [{ text: tajik, confidence: engine[0]!.confidence }, ...others]
    .filter((other) => other.text.toLowerCase() !== text.toLowerCase())
    .map((other) => ({ text: other.text, confidence: other.confidence * (1 - CONFIDENCE) }));
  return { confidence: CONFIDENCE, alternatives };
}

/** An answer with some of its words changed, and its alignment and `words` to match. */
export function rewrite(segment: string, answer: Conversion, changes: readonly Change[]): Conversion {
  if (changes.length === 0) return answer;
  const edits = changes.map(({ at, tajik, text }) => ({ start: at, end: at + tajik.length, text }));
  const { text, alignment } = editConversion(answer, edits);
  const respelt = changes.filter((change) => change.text.toLowerCase() !== change.tajik.toLowerCase());
  let shift = 0;
  for (const change of changes) {
    const { start, end, at } = change;
    if (respelt.includes(change)) {
      const offsets = offsetsOf(change.text, segment.slice(start, end));
      for (let index = 1; index < offsets.length; index++)
        alignment![start + index] = at + shift + offsets[index]!;
    } else
      for (let index = start; index < end; index++) alignment![index] = answer.alignment![index]! + shift;
    shift += change.text.length - change.tajik.length;
  }
  return { text, alignment, words: answer.words && settle(answer.words, respelt, weigh) };
}
