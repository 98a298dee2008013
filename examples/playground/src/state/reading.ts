// One piece as the library converted it, with words that an editor can pick one at a time.
import {
  type Aligned,
  type AnalyzedWord,
  applyEdits,
  DOUBT_THRESHOLD,
  type Excerpt,
  toAligned,
} from "@dabira/core/internal";
import type { Analysis, FormalEdit } from "dabira";
import type { Correction } from "./sheet.ts";

export interface Word extends AnalyzedWord {
  /** What the source was made formal as. A lexicon is matched against that. */
  formal?: string;
  correction?: string;
}

/** Its text is the library's, with no correction applied. */
export interface Reading extends Aligned {
  words: readonly Word[];
}

export const isDoubt = (word: Word): boolean =>
  word.confidence < DOUBT_THRESHOLD && word.correction === undefined;

export const spellingOf = (word: Word): string => word.correction ?? word.target.text;

/** The spellings to choose among, the library's own first. */
export function choicesOf({ target, confidence, alternatives }: Word): Word["alternatives"] {
  const all = [{ text: target.text, confidence }, ...alternatives];
  return all.filter(({ text }, at) => text && all.findIndex((other) => other.text === text) === at);
}

export const unchanged = (text: string): Reading => ({ ...toAligned({ text }, text.length), words: [] });

const excerpt = (text: string, start: number, end: number): Excerpt => ({
  text: text.slice(start, end),
  start,
  end,
});

/** Neighbouring words as one. */
function merge(words: readonly Word[], input: string, output: string): Word {
  if (words.length === 1) return words[0]!;
  const [first, last] = [words[0]!, words.at(-1)!];
  return {
    source: excerpt(input, first.source.start, Math.max(first.source.end, last.source.end)),
    target: excerpt(output, first.target.start, last.target.end),
    confidence: Math.min(...words.map(({ confidence }) => confidence)),
    alternatives: [],
  };
}

/** The library reports no word that it leaves as it is, such as a Latin name. An editor may still respell one. */
function keptWords(input: string, { text, alignment, words }: Analysis): Word[] {
  const isReported = new Uint8Array(input.length);
  for (const { source } of words) isReported.fill(1, source.start, source.end);
  return Array.from(input.matchAll(/\p{L}[\p{L}\p{M}]*/gu), ({ 0: word, index }) => ({
    source: excerpt(input, index, index + word.length),
    target: excerpt(text, alignment[index]!, alignment[index]! + word.length),
    confidence: 1,
    alternatives: [],
  })).filter(({ source, target }) => !isReported[source.start] && source.text === target.text);
}

function withFormal(word: Word, edits: readonly FormalEdit[]): Word {
  const { text, start, end } = word.source;
  const own = edits
    .filter(({ source }) => source.start >= start && source.end <= end)
    .map(({ source, target }) => ({
      start: source.start - start,
      end: source.end - start,
      text: target.text,
    }));
  return own.length > 0 ? { ...word, formal: applyEdits(text, own) } : word;
}

export function toReading(input: string, analysis: Analysis): Reading {
  const { text, alignment, formal } = analysis;
  const groups: Word[][] = [];
  const all = [...analysis.words, ...keptWords(input, analysis)].sort(
    (a, b) => a.source.start - b.source.start,
  );
  for (const word of all.filter(({ target }) => target.text)) {
    const last = groups.at(-1)?.at(-1);
    // One colloquial word, or one abbreviation, can become several.
    const isShared =
      last &&
      (!word.source.text || word.source.start < last.source.end || word.target.start < last.target.end);
    if (isShared) groups.at(-1)!.push(word);
    else if (word.source.text) groups.push([word]);
  }
  const words = groups.map((group) => withFormal(merge(group, input, text), formal?.edits ?? []));
  return { text, alignment, words };
}

/** Marks the corrected words. A correction whose word has grown into another waits until that is taken back. */
export function withCorrections(
  input: string,
  reading: Reading,
  corrections: readonly Correction[],
): Reading {
  if (corrections.length === 0) return reading;
  const words = [...reading.words];
  for (const { start, end, text } of corrections) {
    const first = words.findIndex(({ source }) => source.start === start);
    const last = words.findIndex(({ source }) => source.end === end);
    if (first < 0 || last < first) continue;
    const word = merge(words.slice(first, last + 1), input, reading.text);
    words.splice(first, last + 1 - first, { ...word, correction: text });
  }
  return { ...reading, words };
}
