import { bare, type Language } from "@dabira/core/internal";
import { replaceEnd } from "./ezafe.ts";

/** What is known of a spelling's neighbours, where its uses leave no doubt. */
export const Habit = { alwaysJoins: 1, neverJoins: 2, needsEzafe: 4, refusesEzafe: 8 } as const;

/** One way to write a word, apart from what its sentence decides. */
export interface WordSpelling {
  /** What each letter stands for. A half-space that the Farsi word has before a letter opens its output. */
  outputs: string[];
  /** How likely it is before the sentence is read. The shares of a word's spellings add up to about 1. */
  share: number;
  /** A sum of `Habit`s. */
  habits: number;
}

/** A word's spellings, best first, and the share of its uses inside a sentence that have a capital. */
export interface Spellings {
  spellings: WordSpelling[];
  capital: number;
}

/** Spellings that differ only in capitals, half-spaces or their alignment have one key. */
export const keyOf = (outputs: readonly string[]): string => bare(outputs.join(""));

/** Adds up the shares of spellings that have one key, under the first of them, and sorts them. */
export function mergeSpellings(spellings: readonly WordSpelling[]): WordSpelling[] {
  const merged = new Map<string, WordSpelling>();
  for (const spelling of spellings) {
    const key = keyOf(spelling.outputs);
    const first = merged.get(key);
    merged.set(key, first ? { ...first, share: first.share + spelling.share } : spelling);
  }
  return [...merged.values()].sort((a, b) => b.share - a.share);
}

const OTHER_YEH: Readonly<Record<string, string>> = { ӣ: "е", е: "ӣ" };
/** The share of an ending that the sentence may call for, though the word was never seen with it. */
const UNSEEN_ENDING = 0.03;

/** Almost any word in ی can end in -ӣ or in the indefinite -е, so the best spelling is offered with both. */
export function withBothEndings(
  letters: string,
  spellings: readonly WordSpelling[],
  to: Language,
): WordSpelling[] {
  const [best] = spellings;
  const other =
    to === "tg" && letters.length > 3 && letters.endsWith("ی") && OTHER_YEH[keyOf(best!.outputs).slice(-1)];
  if (!other) return [...spellings];
  const added = {
    outputs: replaceEnd(best!.outputs, 1, other),
    share: best!.share * UNSEEN_ENDING,
    habits: 0,
  };
  return mergeSpellings([...spellings, added]);
}
