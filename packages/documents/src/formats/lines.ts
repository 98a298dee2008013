import type { Range } from "@dabira/core/internal";
import type { Part } from "../text/part.ts";
import { Passage } from "../text/passage.ts";
import { PLAIN } from "../text/syntax.ts";

export interface Line extends Range {
  text: string;
}

/** Every line, without its end or the file's BOM. */
export function linesOf(source: string): Line[] {
  let start = source[0] === "\ufeff" ? 1 : 0;
  return Array.from(`${source}\n`.matchAll(/\r\n?|\n/g), ({ 0: ending, index: end }) => {
    const line = { start, end, text: source.slice(start, end) };
    start = end + ending.length;
    return line;
  });
}

export function readPlainText(source: string): Part {
  const passages = linesOf(source).map(({ start, end }) => new Passage(source, PLAIN).add(start, end));
  return { source, passages };
}
