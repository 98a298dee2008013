import { applyEdits, type Edit, type Language, type Range } from "@dabira/core/internal";
import type { Passage } from "./passage.ts";

/** What a conversion did to a document. */
export interface Outcome {
  from: Language;
  /** The new language, if the script changed. */
  to: Language | undefined;
  /** Whether the document as a whole is now in the new script, and does not merely quote it. */
  isMostlyTurned: boolean;
}

/** Why text was not converted. */
export type Reason =
  "other-language" | "syntax" | "code" | "marked" | "unchosen" | "original" | "picture" | "markup";

/** A stretch of source that holds text, and is left alone. */
export interface Kept extends Range {
  reason: Reason;
  /** Where a reader finds it. Default: its line. */
  place?: string;
}

/** One text file, alone or in a zip, with the passages found in it. */
export interface Part {
  source: string;
  passages: Passage[];
  /** What lies outside the passages for a reason of its own. All else that does is `markup`. */
  kept?: Kept[];
  /** What lies outside them, and `revise` has made follow the converted text. */
  followed?: Range[];
  /** Its markup is a program's own, which no reader sees, so words in it are not reported. */
  isMarkupUnseen?: boolean;
  /** Its path in the zip. */
  path?: string;
  /** The changes to markup that follow from the converted passages. It may also respell their pieces. */
  revise?(outcome: Outcome): Edit[];
  /** How the anchors of its headings changed. */
  anchors?(): ReadonlyMap<string, string>;
  /** The changes that make it say that it is UTF-8. */
  declareUtf8?(): Edit[];
}

export const placeIn = ({ path }: Part, place: string): string => (path ? `${path}, ${place}` : place);

export const insertion = (at: number, text: string): Edit => ({ start: at, end: at, text });

const inOrder = (a: Range, b: Range): number => a.start - b.start || a.end - b.end;

export function editsOf(passage: Passage): Edit[] {
  const { pieces, requote } = passage;
  const edits = pieces.flatMap(({ start, end, written }) =>
    written === undefined ? [] : [{ start, end, text: written }],
  );
  if (!requote || edits.length === 0) return edits;
  const whole = pieces.map((piece) => piece.written ?? passage.sourceOf(piece)).join("");
  return [{ start: pieces[0]!.start, end: pieces.at(-1)!.end, text: requote(whole) }];
}

/** A stretch of the source, with the edits that lie in it. */
export function convertedSource(source: string, { start, end }: Range, edits: readonly Edit[]): string {
  const own = edits.map((edit) => ({ start: edit.start - start, end: edit.end - start, text: edit.text }));
  return applyEdits(source.slice(start, end), own.sort(inOrder));
}

/** The conversion of a stretch that holds these passages, to be written elsewhere. The stretch itself then stays. */
export function takeConverted(
  source: string,
  range: Range,
  passages: readonly Passage[],
): string | undefined {
  const edits = passages.flatMap(editsOf);
  for (const piece of passages.flatMap(({ pieces }) => pieces)) piece.written = undefined;
  return edits.length > 0 ? convertedSource(source, range, edits) : undefined;
}

/** The source with its converted text spliced in. `outcome` is missing if no text of the document changed. */
export function writePart(part: Part, outcome: Outcome | undefined, isRecoded = false): string {
  const { source, passages } = part;
  const revisions = (outcome && part.revise?.(outcome)) ?? [];
  const edits = revisions.concat(passages.flatMap(editsOf));
  if (edits.length > 0 || isRecoded) edits.push(...(part.declareUtf8?.() ?? []));
  return applyEdits(source, edits.sort(inOrder));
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

/** Tells the passages that start in a stretch of the source. */
export function passagesIn(passages: readonly Passage[]): (range: Range) => Passage[] {
  const sorted = passages
    .filter(({ pieces }) => pieces[0])
    .sort((a, b) => a.pieces[0]!.start - b.pieces[0]!.start);
  const starts = sorted.map(({ pieces }) => pieces[0]!.start);
  return ({ start, end }) => sorted.slice(countBelow(starts, start), countBelow(starts, end));
}

/** Tells the line of an offset, from 1. */
export function lineFinder(source: string): (offset: number) => number {
  const ends = Array.from(source.matchAll(/\r\n?|\n/g), (match) => match.index);
  return (offset) => countBelow(ends, offset) + 1;
}
