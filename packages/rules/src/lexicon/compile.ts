import {
  bare,
  type Conversion,
  DabiraError,
  type Edit,
  editConversion,
  FARSI_MARKS,
  type Language,
  LETTERS,
  type Lexicon,
  otherLanguage,
  type Range,
  type WordChoice,
  ZWNJ,
} from "@dabira/core/internal";
import { splitSuffixes } from "../words/suffixes.ts";
import { inflectFarsi, inflectTajik } from "./inflect.ts";
import { type Branch, entriesOf, MARK, matchesAt, plant, spellingFor } from "./keys.ts";

const IN_WORD = new RegExp(`[${LETTERS.fa}${LETTERS.tg}${FARSI_MARKS}${ZWNJ}]`);
const REST_OF_WORD = new RegExp(`${IN_WORD.source}{0,30}`, "y");
/** Shorter keys would be found at the start of too many other words. */
const SHORTEST_STEM = 3;

/** Where a key and its suffixes lie in the segment, and the edit of the engine's text. */
interface Match extends Range {
  edit: Edit;
}

function restOfWord(text: string, index: number): string {
  REST_OF_WORD.lastIndex = index;
  return REST_OF_WORD.exec(text)![0];
}

function matchAt(
  root: Branch,
  segment: string,
  start: number,
  { text, alignment }: Conversion,
  to: Language,
): Match | undefined {
  const from = otherLanguage(to);
  for (const { end, spellings } of matchesAt(root, segment, start, from)) {
    if (!alignment)
      throw new DabiraError("INVALID_OPTION", "A lexicon needs an engine that gives its alignment.");
    const stem = segment.slice(start, end);
    const rest = IN_WORD.test(stem.at(-1)!) ? restOfWord(segment, end) : "";
    const suffixes = splitSuffixes(bare(rest), from);
    if (!suffixes || (suffixes.length > 0 && stem.length < SHORTEST_STEM)) continue;
    const spelling = spellingFor(stem, spellings, suffixes.length > 0, from);
    if (spelling === undefined) continue;

    const range = { start, end: end + rest.length };
    if (to === "fa") {
      // The engine may have joined the word to the one before, with a half-space that is not the key's.
      const first = alignment[start]! + Number(text[alignment[start]!] === ZWNJ);
      return {
        ...range,
        edit: { start: first, end: alignment[range.end]!, text: inflectFarsi(spelling, stem, suffixes) },
      };
    }
    let lastLetter = end - 1;
    while (MARK.test(segment[lastLetter]!)) lastLetter--;
    const stemEnd = alignment[end]!;
    // The engine's word can go on past the Farsi one, as when it joins را.
    const ending = restOfWord(text, stemEnd);
    const inflected = inflectTajik(spelling, text.slice(alignment[lastLetter], stemEnd), ending, suffixes);
    if (inflected === undefined) continue;
    const edit = {
      start: alignment[start]!,
      end: stemEnd,
      text: inflected.slice(0, inflected.length - ending.length),
    };
    return { ...range, edit };
  }
  return undefined;
}

/** Each stretch that the lexicon decided becomes one word, of which there is no doubt. */
function settle(words: readonly WordChoice[], decided: readonly Range[]): WordChoice[] {
  const settled: WordChoice[] = [];
  let next = 0;
  for (const word of words) {
    while (decided[next] && decided[next]!.end <= word.start) next++;
    const range = decided[next];
    if (!range || range.start >= word.end) settled.push(word);
    else if (range.start < (settled.at(-1)?.end ?? 0)) settled.at(-1)!.end = word.end;
    else settled.push({ ...word, confidence: 1, alternatives: [] });
  }
  return settled;
}

/**
 * Checks a user's lexicon, and gives the step that makes it win over an engine. The engine still reads the
 * whole sentence, so the words around a key keep their context.
 */
export function compileLexicon(
  lexicon: Lexicon,
): (segment: string, conversion: Conversion, to: Language) => Conversion {
  const entries = entriesOf(lexicon);
  const roots = { fa: plant(entries, "fa"), tg: plant(entries, "tg") };
  return (segment, conversion, to) => {
    const matches: Match[] = [];
    for (let at = 0; at < segment.length; at++) {
      const match =
        !IN_WORD.test(segment.charAt(at - 1)) &&
        matchAt(roots[otherLanguage(to)], segment, at, conversion, to);
      if (!match) continue;
      matches.push(match);
      at = match.end - 1;
    }
    const edited = editConversion(
      conversion,
      matches.map(({ edit }) => edit),
    );
    return { ...edited, words: conversion.words && settle(conversion.words, matches) };
  };
}
