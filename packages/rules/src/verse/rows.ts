import type { Aligned, Conversion, Line } from "@dabira/core/internal";
import { type Fit, fitsOf, type Option } from "./fit.ts";
import { halfLinesOf, optionOf, type Word } from "./half-lines.ts";
import { mended } from "./mend.ts";
import { type Metre, treeOf } from "./metres.ts";

/** A line, and the answer for it so far. */
export interface Row {
  line: Line;
  answer: Conversion;
}

export interface Half {
  row: Row;
  words: Word[];
  /** The readings of each word, the engine's own first. */
  options: Option[][];
  fits: Map<Metre, Fit>;
}

/** A half-line that scans at no more than this cost, as the engine read it, is left as it is. */
const PLAIN = 2.4;

/** A row's half-lines, with the metres that they are in as the engine read them. */
export function halvesIn(row: Row): Half[] {
  return halfLinesOf(row.line.segment.text, row.answer as Aligned).map((words) => {
    const options: Option[][] = [];
    for (const word of words) options.push([optionOf(word, mended(word.tajik, word), 0)]);
    return { row, words, options, fits: fitsOf(options, treeOf(), PLAIN) };
  });
}
