// A text, and the corrections that its editor has made to the result.
import { detectLanguage, type Edit, type Language, type Range } from "@dabira/core/internal";

/** How to write one occurrence. Its range is that of the word in the source, which outlasts a new conversion. */
export type Correction = Edit;

export interface SourceFile {
  /** What its bytes are kept under. */
  id: string;
  name: string;
  encoding?: string;
}

export interface Sheet {
  text: string;
  /** Missing if it is to be detected. */
  from?: Language;
  /** In order, and with no overlap. */
  corrections: readonly Correction[];
  /** The document that the text was read from. Such a text cannot be edited. */
  file?: SourceFile;
}

export const languageOf = ({ from, text }: Sheet): Language | undefined => from ?? detectLanguage(text);

/** The one edit that makes `after` of `before`. The caret, which stands after it, tells repeated text apart. */
export function changeBetween(before: string, after: string, caret = 0): Edit {
  const shorter = Math.min(before.length, after.length);
  let tail = 0;
  while (tail < Math.min(shorter, after.length - caret) && before.at(-tail - 1) === after.at(-tail - 1))
    tail++;
  let head = 0;
  while (head < shorter - tail && before[head] === after[head]) head++;
  return { start: head, end: before.length - tail, text: after.slice(head, after.length - tail) };
}

const SENTENCE = /[^\s.!?؟][^\n.!?؟]*/g;

const moved = (correction: Correction, by: number): Correction => ({
  ...correction,
  start: correction.start + by,
  end: correction.end + by,
});

/** The start of each sentence of a text, under its wording. */
function sentencesOf(text: string): Map<string, number[]> {
  const starts = new Map<string, number[]>();
  for (const { 0: sentence, index } of text.matchAll(SENTENCE)) {
    if (!starts.get(sentence)?.push(index)) starts.set(sentence, [index]);
  }
  return starts;
}

/** When a new version is pasted over a text, a correction follows its sentence if that is unchanged. */
function followSentences(before: string, after: string, corrections: readonly Correction[]): Correction[] {
  if (corrections.length === 0) return [];
  const now = sentencesOf(after);
  return [...sentencesOf(before)].flatMap(([sentence, starts]) => {
    const places = now.get(sentence);
    if (places?.length !== starts.length) return [];
    return starts.flatMap((start, nth) =>
      corrections
        .filter((correction) => correction.start >= start && correction.end <= start + sentence.length)
        .map((correction) => moved(correction, places[nth]! - start)),
    );
  });
}

const overlap = (a: Range, b: Range): boolean => a.start < b.end && b.start < a.end;

/** Takes the place of any correction of the same words. With no `text`, it only removes that. */
export function correct(sheet: Sheet, { start, end }: Range, text?: string): Sheet {
  const others = sheet.corrections.filter((other) => !overlap(other, { start, end }));
  const corrections = text ? [...others, { start, end, text }] : others;
  return { ...sheet, corrections: corrections.sort((a, b) => a.start - b.start) };
}

/** Gives a sheet a new text. Each correction stays with its word, unless that word was changed. */
export function edit(sheet: Sheet, text: string, caret?: number): Sheet {
  const change = changeBetween(sheet.text, text, caret);
  const growth = text.length - sheet.text.length;
  const kept = sheet.corrections
    .filter((correction) => !overlap(correction, change))
    .map((correction) => (correction.start < change.start ? correction : moved(correction, growth)));
  const touched = sheet.corrections.filter((correction) => overlap(correction, change));
  return followSentences(sheet.text, text, touched).reduce(
    (edited, correction) => correct(edited, correction, correction.text),
    { ...sheet, text, corrections: kept } as Sheet,
  );
}
