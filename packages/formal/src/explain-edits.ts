import type { Edit, Excerpt, Reading } from "@dabira/core/internal";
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

/** For each index of the input, where its output starts. Inside an edit, the letters that both ends share are matched. */
export function alignEdits(input: string, edits: readonly Edit[]): Uint32Array {
  const alignment = new Uint32Array(input.length + 1);
  let [from, to] = [0, 0];
  for (const { start, end, text } of edits) {
    while (from < start) alignment[from++] = to++;
    const most = Math.min(end - start, text.length);
    let [head, tail] = [0, 0];
    while (head < most && input[start + head] === text[head]) head++;
    while (head + tail < most && input[end - tail - 1] === text[text.length - tail - 1]) tail++;
    for (; from < end; from++) {
      const isInTail = from > start && end - from <= tail;
      alignment[from] =
        to + (isInTail ? text.length - (end - from) : Math.min(from - start, text.length - tail));
    }
    to += text.length;
  }
  while (from <= input.length) alignment[from++] = to++;
  return alignment;
}
