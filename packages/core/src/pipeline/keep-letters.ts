import type { Aligned } from "../aligned.ts";
import type { Conversion } from "../engine.ts";
import { type Language, otherLanguage } from "../language.ts";
import { applyEdits, type Edit, type MappedText } from "../mapped-text.ts";
import { vocabularyOf } from "../words/vocabulary.ts";
import { findLoneLetters, hasLoneLetter } from "./lone-letters.ts";
import { findMissingWords } from "./missing-words.ts";
import { alignmentOf } from "./rough-alignment.ts";

/** Gives parts of the segment, in order, a new output. */
function respell(answer: Aligned, parts: readonly Edit[]): Aligned {
  if (parts.length === 0) return answer;
  const old = answer.alignment;
  const alignment = old.slice();
  let shift = 0;
  for (const [at, { start, end, text }] of parts.entries()) {
    alignment.fill(old[start]! + shift, start, end);
    shift += text.length - (old[end]! - old[start]!);
    const next = parts[at + 1]?.start ?? old.length;
    for (let index = end; index < next; index++) alignment[index]! += shift;
  }
  const edits = parts.map(({ start, end, text }) => ({ start: old[start]!, end: old[end]!, text }));
  return { text: applyEdits(answer.text, edits), alignment };
}

/** Sees to it that every word leaves something in an engine's answer, and that lone letters stay letters. */
export function keepLetters(segment: MappedText, answer: Conversion, to: Language): Conversion {
  const isExact = answer.alignment !== undefined;
  let aligned: Aligned = { text: answer.text, alignment: alignmentOf(segment.text, answer) };
  const words = vocabularyOf(otherLanguage(to)).wordsOf(segment.text);
  if (hasLoneLetter(segment.text, words))
    aligned = respell(aligned, findLoneLetters(segment.text, aligned, to));
  aligned = respell(aligned, findMissingWords(segment.text, words, aligned, to, isExact));
  if (aligned.text === answer.text) return answer;
  return { text: aligned.text, alignment: isExact ? aligned.alignment : undefined, words: answer.words };
}
