import {
  applyEdits,
  type Conversion,
  type Edit,
  editConversion,
  type Range,
  type WordChoice,
} from "@dabira/core/internal";
import { type InflectedWord, lastLetterOf, settle } from "../lexicon/respell.ts";

/** A stretch of the segment that a list decided, and the edits of the engine's text, in order. */
export interface Decision extends Range {
  edits: Edit[];
}

/** A list is seldom wrong, but unlike a user's lexicon it can be: it cannot see what a word means. */
const LIST_CONFIDENCE = 0.97;

/** The places before and after each space or hyphen in a part of a text. */
function gapsIn(text: string, start: number, end: number): number[] {
  const places: number[] = [];
  for (let at = start; at < end; at++) {
    const unit = text.charCodeAt(at);
    if (unit === 0x20 || unit === 0x2d) places.push(at, at + 1);
  }
  return places;
}

/**
 * Cuts an edit at the gaps of a phrase and before its last letter. That keeps the alignment fine enough for a
 * user's lexicon, which comes next, to find one of its words and to tell an ezafe from a stem's own и.
 */
export function alongWords(
  edit: Edit,
  segment: string,
  alignment: Uint32Array,
  word: InflectedWord,
  spelling: string,
): Edit[] {
  const edits: Edit[] = [];
  let { start } = edit;
  let done = 0;
  const cut = (end: number, upTo: number): void => {
    if (end <= start || end >= edit.end || upTo <= done) return;
    edits.push({ start, end, text: edit.text.slice(done, upTo) });
    start = end;
    done = upTo;
  };
  const sources = gapsIn(segment, word.start, word.stemEnd);
  const targets = gapsIn(spelling, 0, spelling.length);
  if (sources.length === targets.length)
    for (let nth = 0; nth < sources.length; nth++) cut(alignment[sources[nth]!]!, targets[nth]!);
  cut(alignment[lastLetterOf(segment, word.stemEnd)]!, spelling.length - 1);
  edits.push({ start, end: edit.end, text: edit.text.slice(done) });
  return edits;
}

const endOf = (edits: readonly Edit[]): number => (edits.length > 0 ? edits[edits.length - 1]!.end : 0);
const byStart = (one: Edit, other: Edit): number => one.start - other.start || one.end - other.end;

/** Edits in order. Of two that overlap, the one that was given first stays. */
function inOrder(first: readonly Edit[], second: readonly Edit[]): readonly Edit[] {
  if (second.length === 0) return first;
  const merged: Edit[] = [];
  let next = 0;
  for (const edit of second.length === 1 ? second : second.toSorted(byStart)) {
    while (next < first.length && first[next]!.end <= edit.start) merged.push(first[next++]!);
    const fits = next === first.length || edit.end <= first[next]!.start;
    if (fits && edit.start >= endOf(merged)) merged.push(edit);
  }
  while (next < first.length) merged.push(first[next++]!);
  return merged;
}

const withOtherEzafe = (word: string): string =>
  word.endsWith("и") ? word.slice(0, -1).replace(/и$/, "ӣ") : `${word.replace(/ӣ$/, "и")}и`;

/** The engine's own reading becomes the first alternative to a list's. */
function weigh({ text, alignment }: Conversion, engine: WordChoice[], { edits }: Decision) {
  const confidence = engine.reduce((product, word) => product * word.confidence, 1);
  const alternatives = engine.length === 1 ? engine[0]!.alternatives : [];
  const [start, end] = [alignment![engine[0]!.start]!, alignment![engine.at(-1)!.end]!];
  const own = text.slice(start, end).trim();
  const chosen = applyEdits(
    text.slice(start, end),
    edits.map((edit) => ({ ...edit, start: Math.max(0, edit.start - start), end: edit.end - start })),
  ).trim();
  if (own === chosen && confidence >= LIST_CONFIDENCE) return { confidence, alternatives };
  const others = [{ text: own, confidence }, ...alternatives].filter(
    (one) => one.text.toLowerCase() !== chosen.toLowerCase(),
  );
  // A list knows the word, but only the engine can tell whether it has the ezafe.
  const rival = alternatives.find((one) => withOtherEzafe(own) === one.text);
  const rivalText = rival && withOtherEzafe(chosen);
  const ofEzafe = rival ? rival.confidence / (rival.confidence + confidence) : 0;
  const unlisted = others
    .filter((one) => one.text !== rivalText)
    .map((one) => ({ text: one.text, confidence: one.confidence * (1 - LIST_CONFIDENCE) }));
  return {
    confidence: LIST_CONFIDENCE * (1 - ofEzafe),
    alternatives: [
      ...(rivalText ? [{ text: rivalText, confidence: LIST_CONFIDENCE * ofEzafe }] : []),
      ...unlisted,
    ].sort((one, other) => other.confidence - one.confidence),
  };
}

/** Applies what the lists decided, and then those of the other edits that do not overlap it. */
export function applyDecisions(
  conversion: Conversion,
  decisions: readonly Decision[],
  others: readonly Edit[],
): Conversion {
  if (decisions.length === 0 && others.length === 0) return conversion;
  const edits: Edit[] = [];
  for (const decision of decisions) {
    if (decision.edits.length > 0 && decision.edits[0]!.start >= endOf(edits))
      for (const edit of decision.edits) edits.push(edit);
  }
  const edited = editConversion(conversion, inOrder(edits, others));
  if (!conversion.words) return edited;
  return {
    ...edited,
    words: settle(conversion.words, decisions, (engine, decision) => weigh(conversion, engine, decision)),
  };
}
