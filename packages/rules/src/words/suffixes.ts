import { type Language, parseTable } from "@dabira/core/internal";
import farsi from "../tables/fa-suffixes.tsv";
import tajik from "../tables/tg-suffixes.tsv";

export const SUFFIXES: Readonly<Record<Language, readonly string[]>> = {
  fa: parseTable(farsi).flat(),
  tg: parseTable(tajik).map(([suffix]) => suffix!),
};

/** The most suffixes on one word: китоб-ҳо-ямон-ро. */
export const MAX_SUFFIXES = 3;

const byLastLetter = (suffixes: readonly string[]): Map<string | undefined, string[]> =>
  new Map(
    suffixes.map((suffix) => [suffix.at(-1), suffixes.filter((other) => other.at(-1) === suffix.at(-1))]),
  );
const ENDING_IN = { fa: byLastLetter(SUFFIXES.fa), tg: byLastLetter(SUFFIXES.tg) };

/** What is left of a word without each suffix that it ends in. */
export function stemsOf(word: string, language: Language): string[] {
  const stems: string[] = [];
  for (const suffix of ENDING_IN[language].get(word.at(-1)) ?? []) {
    if (word.length < suffix.length + 2 || !word.endsWith(suffix)) continue;
    const stem = word.slice(0, -suffix.length);
    // Tajik writes a final ӣ as и before a suffix.
    if (stem.endsWith("и")) stems.push(`${stem.slice(0, -1)}ӣ`);
    stems.push(stem);
  }
  return stems;
}

const IS_SUFFIX = { fa: new Set(SUFFIXES.fa), tg: new Set(SUFFIXES.tg) };

/** The suffixes that make up an ending, or `undefined` if it is not a chain of them. */
export function splitSuffixes(ending: string, language: Language, most = MAX_SUFFIXES): string[] | undefined {
  if (ending === "") return [];
  // The longest first, so that ашон is not read as аш and он.
  for (let length = ending.length; length > 0 && most > 0; length--) {
    const typed = ending.slice(0, length);
    // Nothing follows the ezafe, so an и before another suffix is ӣ: аврупо-ӣ-ён.
    const suffix = length < ending.length && typed.endsWith("и") ? `${typed.slice(0, -1)}ӣ` : typed;
    const rest = IS_SUFFIX[language].has(suffix) && splitSuffixes(ending.slice(length), language, most - 1);
    if (rest) return [suffix, ...rest];
  }
  return undefined;
}
