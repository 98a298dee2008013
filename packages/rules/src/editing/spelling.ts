// One spelling for each word of an engine's answer.
import {
  type Conversion,
  type Edit,
  type Found,
  type Language,
  matchesOf,
  parseTable,
  type Reading,
  type WordChoice,
} from "@dabira/core/internal";
import type { Decision } from "./decisions.ts";
import { remember } from "./remember.ts";
import farsiVariants from "./tables/fa-variants.tsv";
import { SET_COMPOUNDS, standardTajik } from "./tajik-spelling.ts";
import { variantReplacer } from "./variants.ts";

export const standardFarsi = /* @__PURE__ */ remember(variantReplacer(farsiVariants, "fa"));

export const stemsWithFarsiVariants = (): string[] =>
  parseTable(farsiVariants).flatMap((row) => row[3]!.split(","));

/** Leaves out the letters that stay, so that they keep their alignment. */
function smallestEdit(text: string, { start, end, value: spelling }: Found<string>): Edit {
  let from = 0;
  let to = spelling.length;
  for (; start < end && from < to && text[start] === spelling[from]; start++) from++;
  for (; start < end && from < to && text[end - 1] === spelling[to - 1]; end--) to--;
  return { start, end, text: spelling.slice(from, to) };
}

/** Gives these words of the text their standard spellings, but for those that a list has spelt. */
export function respellWords(
  text: string,
  words: readonly Found<string>[],
  decisions: readonly Decision[],
  edits: Edit[],
): void {
  if (words.length === 0) return;
  const decided = decisions.flatMap((decision) => decision.edits);
  let next = 0;
  for (const word of words) {
    while (decided[next] && decided[next]!.end <= word.start) next++;
    if (!decided[next] || decided[next]!.start >= word.end) edits.push(smallestEdit(text, word));
  }
}

export function joinSetCompounds(text: string, edits: Edit[]): void {
  for (const { 0: gap, index } of matchesOf(text, SET_COMPOUNDS))
    edits.push({ start: index, end: index + gap.length, text: "у" });
}

/** Readings that differ only in a spelling that we never write are one reading, with all their confidence. */
export function mergeVariants(
  { text, alignment, words }: Conversion,
  to: Language,
): WordChoice[] | undefined {
  const standard = to === "tg" ? standardTajik : standardFarsi;
  return words?.map((word) => {
    if (word.alternatives.length === 0) return word;
    const chosen = standard(text.slice(alignment![word.start], alignment![word.end]).trim());
    const readings = new Map<string, Reading>([[chosen, { text: chosen, confidence: word.confidence }]]);
    for (const other of word.alternatives) {
      const spelling = standard(other.text);
      const confidence = Math.min(1, other.confidence + (readings.get(spelling)?.confidence ?? 0));
      readings.set(spelling, { text: spelling, confidence });
    }
    const [best, ...alternatives] = readings.values();
    return {
      ...word,
      confidence: best!.confidence,
      alternatives: alternatives.sort((a, b) => b.confidence - a.confidence),
    };
  });
}
