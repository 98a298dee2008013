import { matchesOf, originOf } from "../mapped-text.ts";
import { FOREIGN } from "../spans.ts";
import type { Line } from "./prepare.ts";

const FOREIGN_RUNS = new RegExp(FOREIGN, "g");
const ENDS_FOREIGN = new RegExp(`${FOREIGN}\\P{L}{0,3}$`, "u");
const WORDS = /\p{L}[\p{L}\p{M}\u200c'’]*/gu;

/** Whether a line is a sentence in another language with a word or two of ours, so that its commas are not ours. */
export function quotesAWord({ segment, original }: Line): boolean {
  const { text } = segment;
  if (!ENDS_FOREIGN.test(text.slice(-4))) return false;
  // Names and brands have capitals, and are as much at home in a sentence of ours.
  const common = matchesOf(text, FOREIGN_RUNS)
    .flatMap(
      ({ index }) =>
        original.slice(originOf(segment, index), originOf(segment, index + 1)).match(WORDS) ?? [],
    )
    .filter((word) => word === word.toLowerCase());
  return common.length >= (text.match(WORDS)?.length ?? 0) + (text[0] === FOREIGN ? 0 : 2);
}
