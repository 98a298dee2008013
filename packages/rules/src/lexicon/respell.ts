// How a spelling from a list takes the place of an engine's: the user's lexicon and the glossary share this.
import {
  type Conversion,
  type Edit,
  FARSI_MARKS,
  type Language,
  LETTERS,
  type Range,
  testAt,
  type WordChoice,
  ZWNJ,
} from "@dabira/core/internal";
import { inflectFarsi, inflectTajik } from "./inflect.ts";
import { isMarkAt } from "./keys.ts";

export const IN_WORD = new RegExp(`[${LETTERS.fa}${LETTERS.tg}${FARSI_MARKS}${ZWNJ}]`);
const isInWord = testAt(IN_WORD);
const LONGEST_REST = 30;

export function restOfWord(text: string, index: number): string {
  let end = index;
  while (end < index + LONGEST_REST && isInWord(text, end)) end++;
  return text.slice(index, end);
}

/** Where a stem and its suffixes lie in a segment. */
export interface InflectedWord extends Range {
  stemEnd: number;
  suffixes: readonly string[];
}

/** The index of a stem's last letter, which vowel marks may follow. */
export function lastLetterOf(segment: string, stemEnd: number): number {
  let last = stemEnd - 1;
  while (isMarkAt(segment, last)) last--;
  return last;
}

/** The edit that gives a word this stem, or `undefined` if the engine read the rest of it as no suffix. */
export function respell(
  segment: string,
  conversion: Conversion,
  to: Language,
  { start, stemEnd, end, suffixes }: InflectedWord,
  spelling: string,
): Edit | undefined {
  const { text } = conversion;
  const alignment = conversion.alignment!;
  if (to === "fa") {
    // The engine may have joined the word to the one before, with a half-space that is not the stem's.
    const first = alignment[start]! + Number(text[alignment[start]!] === ZWNJ);
    const inflected = inflectFarsi(spelling, segment.slice(start, stemEnd), suffixes);
    return { start: first, end: alignment[end]!, text: inflected };
  }
  const restStart = alignment[stemEnd]!;
  // The engine's word can go on past the Farsi one, as when it joins را.
  const rest = restOfWord(text, restStart);
  const last = text.slice(alignment[lastLetterOf(segment, stemEnd)], restStart);
  const inflected = inflectTajik(spelling, last, rest, suffixes);
  if (inflected === undefined) return undefined;
  // What stays of the ending is left out of the edit, and so keeps its alignment.
  let kept = 0;
  while (kept < rest.length && rest.at(-1 - kept) === inflected.at(-1 - kept)) kept++;
  return {
    start: alignment[start]!,
    end: restStart + rest.length - kept,
    text: inflected.slice(0, inflected.length - kept),
  };
}

type Verdict = Pick<WordChoice, "confidence" | "alternatives">;

/** Each stretch that a list decided becomes one word. `judge` weighs it, given the engine's words for it. */
export function settle<Decided extends Range>(
  words: readonly WordChoice[],
  decided: readonly Decided[],
  judge: (engine: WordChoice[], stretch: Decided) => Verdict,
): WordChoice[] {
  const groups: { words: WordChoice[]; stretch?: Decided }[] = [];
  let next = 0;
  for (const word of words) {
    while (decided[next] && decided[next]!.end <= word.start) next++;
    const stretch = decided[next] && decided[next]!.start < word.end ? decided[next] : undefined;
    if (stretch && stretch.start < (groups.at(-1)?.words.at(-1)?.end ?? 0)) groups.at(-1)!.words.push(word);
    else groups.push({ words: [word], stretch });
  }
  return groups.map(({ words: own, stretch }) =>
    stretch ? { start: own[0]!.start, end: own.at(-1)!.end, ...judge(own, stretch) } : own[0]!,
  );
}
