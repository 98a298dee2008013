import type { Reading } from "../engine.ts";
import { capitalize } from "../letters.ts";
import { follower, originOf, type Range } from "../mapped-text.ts";
import type { FinishedLine } from "./finish.ts";

export interface Excerpt extends Range {
  text: string;
}

/** One word, or the words that one script joins and the other parts. Offsets count UTF-16 units. */
export interface AnalyzedWord {
  source: Excerpt;
  target: Excerpt;
  /** The estimated chance, from 0 to 1, that `target` is right. */
  confidence: number;
  /** Other readings, best first. */
  alternatives: Reading[];
}

/** The engine's word choices, placed in the whole input and the whole output. */
export function explain(lines: readonly FinishedLine[]): AnalyzedWord[] {
  const words: AnalyzedWord[] = [];
  let growth = 0;
  for (const { line, conversion, output } of lines) {
    const { alignment, words: choices = [] } = conversion;
    const inOutput = follower(output);
    for (const { start, end, confidence, alternatives } of alignment ? choices : []) {
      const source = excerpt(
        line.original,
        originOf(line.segment, start),
        originOf(line.segment, end),
        line.start,
      );
      const target = excerpt(
        output.text,
        inOutput(alignment![start]!),
        inOutput(alignment![end]!),
        line.start + growth,
      );
      const cased = /^\p{Lu}/u.test(target.text)
        ? alternatives.map((reading) => ({ ...reading, text: capitalize(reading.text) }))
        : alternatives;
      words.push({ source, target, confidence, alternatives: cased });
    }
    growth += output.text.length - line.original.length;
  }
  return words;
}

/** Tags that were lifted out of the line are no part of the word beside them. */
const TAGS_BEFORE = /^(?:<[^<>]*>|\[\/?\w\])+ ?/;
const TAGS_AFTER = /(?:<[^<>]*>|\[\/?\w\])+$/;

function excerpt(line: string, start: number, end: number, lineStart: number): Excerpt {
  // A word's output can open with the space that parts it from the one before.
  const word = line.slice(start, end).trimStart();
  const tail = TAGS_AFTER.exec(word)?.[0].length ?? 0;
  const text = word.slice(0, word.length - tail).replace(TAGS_BEFORE, "");
  return { text, start: lineStart + end - tail - text.length, end: lineStart + end - tail };
}
