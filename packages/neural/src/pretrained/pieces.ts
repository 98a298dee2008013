import { findSentences, type Language, MASKS, toSegment } from "@dabira/core/internal";

/** Where a text that is over `limit` is cut: after a sentence, or else a clause, or else a word. */
function cutOf(text: string, limit: number): number {
  const head = text.slice(0, limit + 1);
  const sentence = findSentences(head).findLast(({ end }) => end <= limit)?.end;
  const ends = [sentence ?? -1, head.search(/(?<=[,،;؛:])\s[^,،;؛:]*$/), head.search(/\s\S*$/)];
  return ends.find((end) => end > limit / 4) ?? limit;
}

/** A segment in pieces of at most `limit` characters, which join to give it back. */
export function piecesOf(segment: string, limit: number): string[] {
  const pieces: string[] = [];
  let rest = segment;
  while (rest.length > limit) {
    const cut = cutOf(rest, limit);
    pieces.push(rest.slice(0, cut));
    rest = rest.slice(cut);
  }
  return [...pieces, rest];
}

/** A piece as a model reads it. No model knows the masks, so each is a number in brackets. */
export function show(piece: string): string {
  let count = 0;
  return piece.replace(MASKS, () => `[${++count}]`).trim();
}

/**
 * A line as a pretrained model or an LLM is shown it. Pairs to fine-tune on should be in this form.
 *
 * @example
 * toModelText("Ќалам: https://example.com", "tg"); // "Қалам: [1]"
 */
export function toModelText(line: string, language: Language): string {
  return show(toSegment(line, language).text);
}
