// A text is converted in pieces, so that results arrive as they are ready and an edit costs only its own piece.
import { findStanzas } from "@dabira/core/internal";

export interface Piece {
  start: number;
  /** With the space or the line end that follows it. */
  text: string;
}

const LONGEST = 2000;
const LINE = /[^\n]*\n|[^\n]+/g;
/** The letters before the mark tell a sentence's end from an initial. */
const AFTER_SENTENCE = /(?<=\p{L}{3}[.!?؟…] )(?=\p{L})/u;
const SOME_WORDS = new RegExp(`.{1,${LONGEST}}(?:\\s|$)|\\S+\\s?`, "gs");

function cut(line: string): string[] {
  if (line.length <= LONGEST) return [line];
  return line.split(AFTER_SENTENCE).flatMap((sentence) => sentence.match(SOME_WORDS)!);
}

const linesOf = (text: string): string[] => (text.match(LINE) ?? []).flatMap(cut);

/** A text's paragraphs, with a very long one cut into its sentences. Stanzas stay whole, so that their metre is found. */
export function piecesOf(text: string, mayBeVerse = false): Piece[] {
  const stanzas = mayBeVerse ? findStanzas(text) : [];
  const texts = stanzas
    .flatMap(({ start, end }, at) => [
      ...linesOf(text.slice(stanzas[at - 1]?.end ?? 0, start)),
      text.slice(start, end),
    ])
    .concat(linesOf(text.slice(stanzas.at(-1)?.end ?? 0)));
  let end = 0;
  return texts.map((text) => {
    end += text.length;
    return { start: end - text.length, text };
  });
}

/** Gathers the pieces that are drawn as one block. */
export function paragraphsOf<Kind extends Piece>(pieces: readonly Kind[]): Kind[][] {
  const paragraphs: Kind[][] = [];
  for (const [at, piece] of pieces.entries()) {
    if (pieces[at - 1]?.text.endsWith("\n") ?? true) paragraphs.push([]);
    paragraphs.at(-1)!.push(piece);
  }
  return paragraphs;
}
