import { applyEdits, type Edit, matchesOf } from "../mapped-text.ts";
import { findSentences } from "./sentences.ts";

/** A sentence's first character that counts, and the first of any speech that it quotes after a colon. Not a list's а). */
const OPENING = /(?:^|: *[«"“–—-])[^\p{L}\p{N}\ufffb\ufffc]{0,200}\p{Ll}(?!\))/gu;

/** Gives each sentence of a Tajik line its capital. The length does not change. */
export function capitalizeSentences(line: string): string {
  const edits: Edit[] = [];
  for (const sentence of findSentences(line)) {
    for (const { 0: opening, index } of matchesOf(line.slice(sentence.start, sentence.end), OPENING)) {
      const end = sentence.start + index + opening.length;
      if (/[а-ӿ]/.test(line[end - 1]!))
        edits.push({ start: end - 1, end, text: line[end - 1]!.toUpperCase() });
    }
  }
  return applyEdits(line, edits);
}
