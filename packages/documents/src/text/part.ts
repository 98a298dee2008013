import { applyEdits, type Edit, type Language, type Range } from "@dabira/core/internal";
import type { Passage } from "./passage.ts";

/** What a conversion did to a document. */
export interface Outcome {
  from: Language;
  /** The new language, if the script changed. */
  to: Language | undefined;
}

/** One text file, alone or in a zip, with the passages found in it. */
export interface Part {
  source: string;
  passages: Passage[];
  /** Its path in the zip. */
  path?: string;
  /** The changes to markup that follow from the converted passages. It may also respell their pieces. */
  revise?(outcome: Outcome): Edit[];
  /** The changes that make it say that it is UTF-8. */
  declareUtf8?(): Edit[];
}

export const insertion = (at: number, text: string): Edit => ({ start: at, end: at, text });

function editsOf(passage: Passage, source: string): Edit[] {
  const { pieces, requote } = passage;
  const edits = pieces.flatMap(({ start, end, written }) =>
    written === undefined ? [] : [{ start, end, text: written }],
  );
  if (!requote || edits.length === 0) return edits;
  const whole = pieces.map(({ start, end, written }) => written ?? source.slice(start, end)).join("");
  return [{ start: pieces[0]!.start, end: pieces.at(-1)!.end, text: requote(whole) }];
}

/** The source with its converted text spliced in. `outcome` is missing if no text of the document changed. */
export function writePart(part: Part, outcome: Outcome | undefined, isRecoded = false): string {
  const { source, passages } = part;
  const revisions = (outcome && part.revise?.(outcome)) ?? [];
  const edits = revisions.concat(passages.flatMap((passage) => editsOf(passage, source)));
  if (edits.length > 0 || isRecoded) edits.push(...(part.declareUtf8?.() ?? []));
  return applyEdits(
    source,
    edits.sort((a, b) => a.start - b.start || a.end - b.end),
  );
}

/** How many of these rising numbers are below `limit`. */
export function countBelow(numbers: ArrayLike<number>, limit: number): number {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (numbers[middle]! < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Tells whether any text in a stretch of the source was changed. */
export function changesIn(passages: readonly Passage[]): (range: Range) => boolean {
  const changed = passages.flatMap(({ pieces }) => pieces.filter((piece) => piece.output !== undefined));
  const starts = Uint32Array.from(changed, (piece) => piece.start).sort();
  return ({ start, end }) => countBelow(starts, end) > countBelow(starts, start);
}

/** Tells the line of an offset, from 1. */
export function lineFinder(source: string): (offset: number) => number {
  const ends = Array.from(source.matchAll(/\r\n?|\n/g), (match) => match.index);
  return (offset) => countBelow(ends, offset) + 1;
}
