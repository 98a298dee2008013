import { matchesOf, type Range } from "../mapped-text.ts";
import { signOf } from "../signs.ts";

/** Closing marks, with the quotes and brackets that they end, before white space or the line's end. */
const CLOSE = /[.!?؟…۔](?<![.!?؟…۔].)[.!?؟…۔]{0,40}[»”"')\]]{0,4}(?=\s|$)/g;
export const CLOSING_MARK = signOf(/[.!?؟…۔]/);
/** One letter before a stop is an initial or an abbreviation. */
const INITIAL = /(?:^|[\s.(])[\p{L}](?<![Ӯӯ])\.$/u;

/** The sentences of a line, each through its closing mark. What follows the last is a fragment, and is left out. */
export function findSentences(line: string): Range[] {
  const sentences: Range[] = [];
  let start = 0;
  for (const { 0: close, index } of matchesOf(line, CLOSE)) {
    const end = index + close.length;
    const stop = close === ".)" ? index + 1 : end;
    if (end < line.length && INITIAL.test(line.slice(Math.max(0, index - 2), stop))) continue;
    sentences.push({ start, end });
    start = end;
  }
  return sentences;
}
