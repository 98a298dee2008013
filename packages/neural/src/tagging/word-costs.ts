import type { Language } from "@dabira/core";
import { MAX_SUFFIXES, stemsOf } from "@dabira/rules/internal";
import type { WordList } from "./word-list.ts";

/** What a reading is charged for each of its words, in the tagger's own unit, the natural log of a chance. */
export interface WordCosts {
  /** For a word that the list cannot explain. */
  unknown: number;
  /** Added to the costs of two known words that are written as one. */
  compound: number;
  /** For a word seen once. It falls evenly to nothing at `commonLevel`. */
  rare: number;
  commonLevel: number;
  /** Added to a known stem's cost for each suffix. */
  suffix: number;
}

/** What a new model starts with. They were chosen on the dev rows. */
export const WORD_COSTS: Readonly<Record<Language, WordCosts>> = {
  fa: { unknown: 5, compound: 1, rare: 2.75, commonLevel: 14, suffix: 1.8 },
  tg: { unknown: 6, compound: 5, rare: 0.75, commonLevel: 4, suffix: 2.1 },
};

const SHORTEST_PART = 3;
const LONGEST_WORD = 40;
const OBJECT_MARKER = "را";
/** A word in را that is this many levels rarer than the rest of it is that rest, with the marker joined on. */
const JOINED_RARITY = 6;
const CACHE_SIZE = 100_000;

export function createWordScorer(
  list: WordList,
  language: Language,
  costs: WordCosts,
): (word: string) => number {
  function inflected(word: string, suffixesLeft: number): number {
    const level = list.get(word);
    let cost = level === undefined ? costs.unknown : costs.rare * Math.max(0, 1 - level / costs.commonLevel);
    if (cost <= costs.suffix || suffixesLeft === 0) return cost;
    for (const stem of stemsOf(word, language))
      cost = Math.min(cost, costs.suffix + inflected(stem, suffixesLeft - 1));
    return cost;
  }

  /** The standard parts the object marker from its word, but old texts in the list do not. */
  function joinsMarker(word: string): boolean {
    if (!word.endsWith(OBJECT_MARKER)) return false;
    const rest = word.slice(0, -OBJECT_MARKER.length);
    const level = list.get(word);
    if (level === undefined) return inflected(rest, MAX_SUFFIXES) < costs.unknown;
    return level + JOINED_RARITY <= (list.get(rest) ?? 0);
  }

  function score(word: string): number {
    if (word.length > LONGEST_WORD) return costs.unknown;
    if (joinsMarker(word)) return costs.unknown + costs.suffix;
    let cost = inflected(word, MAX_SUFFIXES);
    for (let cut = SHORTEST_PART - 1; cost > costs.compound && cut <= word.length - SHORTEST_PART; cut++) {
      const first = inflected(word.slice(0, cut), 0);
      // Almost any two letters are a word of some kind, so a part that short must be a common one.
      if (costs.compound + first >= cost || (cut < SHORTEST_PART && first > 0)) continue;
      cost = Math.min(cost, costs.compound + first + inflected(word.slice(cut), 1));
    }
    return cost;
  }

  const cache = new Map<string, number>();
  return (word) => {
    let cost = cache.get(word);
    if (cost === undefined) {
      if (cache.size >= CACHE_SIZE) cache.clear();
      cost = score(word);
      cache.set(word, cost);
    }
    return cost;
  };
}
