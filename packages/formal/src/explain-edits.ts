import type { Excerpt, Reading } from "@dabira/core/internal";
import type { LineEdit } from "./rules/edits.ts";
import type { EditKind } from "./rules/parse.ts";

/** One change that formalizing made. Offsets count UTF-16 units. */
export interface FormalEdit {
  kind: EditKind;
  source: Excerpt;
  target: Excerpt;
  /** The estimated chance, from 0 to 1, that `target` is right. */
  confidence: number;
  /** Other readings, best first. Leaving the word alone can be one. */
  alternatives: Reading[];
}

/** Places edits in the output too. */
export function explainEdits(input: string, edits: readonly LineEdit[]): FormalEdit[] {
  let growth = 0;
  return edits.map(({ start, end, text, kind, confidence, alternatives }) => {
    const target = { text, start: start + growth, end: start + growth + text.length };
    growth += text.length - (end - start);
    return { kind, source: { text: input.slice(start, end), start, end }, target, confidence, alternatives };
  });
}
