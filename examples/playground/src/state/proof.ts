// The result as it stands: the pieces that are converted so far, with the editor's corrections on them.
import { type Aligned, applyEdits, type Edit, joinAligned, type Range } from "@dabira/core/internal";
import type { Piece } from "./pieces.ts";
import { isDoubt, type Reading, type Word, withCorrections } from "./reading.ts";
import type { Correction } from "./sheet.ts";

export interface ProofPiece extends Piece {
  /** Missing until it is converted. */
  reading: Reading | undefined;
}

export type Proof = readonly ProofPiece[];

/** A word, with its range in the whole source. */
export interface Place extends Range {
  word: Word;
  piece: ProofPiece;
}

export function proofOf(
  pieces: readonly Piece[],
  corrections: readonly Correction[],
  readingOf: (text: string) => Reading | undefined,
): Proof {
  let next = 0;
  return pieces.map(({ start, text }) => {
    const first = next;
    while (next < corrections.length && corrections[next]!.start < start + text.length) next++;
    const own = corrections
      .slice(first, next)
      .map((correction) => ({ ...correction, start: correction.start - start, end: correction.end - start }));
    const reading = readingOf(text);
    return { start, text, reading: reading && withCorrections(text, reading, own) };
  });
}

const wordsOf = (piece: ProofPiece): readonly Word[] => piece.reading?.words ?? [];

export function countDoubts(proof: Proof): number {
  return proof.reduce((count, piece) => count + wordsOf(piece).filter(isDoubt).length, 0);
}

/** 1 goes toward the end of the text, and -1 toward its start. */
export type Way = 1 | -1;

function search(proof: Proof, way: Way, fits: (word: Word, start: number) => boolean): Place | undefined {
  const inOrder = <Item>(items: readonly Item[]) => (way === 1 ? items : items.toReversed());
  for (const piece of inOrder(proof)) {
    const word = inOrder(wordsOf(piece)).find((word) => fits(word, piece.start + word.source.start));
    if (word)
      return { start: piece.start + word.source.start, end: piece.start + word.source.end, word, piece };
  }
  return undefined;
}

/** The word that an offset of the source lies in. */
export const wordAt = (proof: Proof, offset: number): Place | undefined =>
  search(proof, 1, ({ source }, start) => start <= offset && offset < start + source.text.length);

/** The next word that fits, going round at the text's end. With no `from`, it is the first or the last. */
export function nextWord(
  proof: Proof,
  from: number | undefined,
  way: Way,
  fits: (word: Word) => boolean = () => true,
): Place | undefined {
  const isAhead = (start: number): boolean => from === undefined || (start - from) * way > 0;
  return search(proof, way, (word, start) => isAhead(start) && fits(word)) ?? search(proof, way, fits);
}

/** The library's conversion of a whole text, and the corrections as edits of that conversion. */
export interface Corrected extends Aligned {
  edits: Edit[];
}

/** Every piece must have its reading. */
export function correctedOf(proof: Proof): Corrected {
  const edits: Edit[] = [];
  let written = 0;
  for (const { reading } of proof) {
    for (const { target, correction: text } of reading!.words) {
      if (text) edits.push({ start: written + target.start, end: written + target.end, text });
    }
    written += reading!.text.length;
  }
  return { ...joinAligned(proof.map(({ reading }) => reading!)), edits };
}

/** The finished text. Every piece must have its reading. */
export function resultOf(proof: Proof): string {
  const { text, edits } = correctedOf(proof);
  return applyEdits(text, edits);
}
