// A text is converted in pieces, so that results arrive as they are ready and an edit costs only its own piece.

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

/** A text's paragraphs, with a very long one cut into its sentences. */
export function piecesOf(text: string): Piece[] {
  let end = 0;
  return (text.match(LINE) ?? []).flatMap(cut).map((text) => {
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
