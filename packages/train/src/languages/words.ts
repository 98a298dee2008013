import { type Language, SCRIPT_LETTERS } from "@dabira/core/internal";

/** A number from 0 to just below 1. */
export type Random = () => number;
export type Weighted<T> = readonly (readonly [item: T, weight: number])[];

/** Common words are drawn less often than they occur, so that the rest are learned too. */
const TEMPERING = 0.7;

/** The words of some texts in lower case, each with how often to draw it. */
export function weighWords(texts: Iterable<string>, language: Language): Weighted<string> {
  const word = new RegExp(`[${SCRIPT_LETTERS[language]}\\u200c]+`, "g");
  const counts = new Map<string, number>();
  for (const text of texts) {
    const plain = text.toLowerCase().replace(/[\p{M}\u0640]/gu, "");
    for (const found of plain.match(word) ?? []) counts.set(found, (counts.get(found) ?? 0) + 1);
  }
  return [...counts].map(([found, count]) => [found, count ** TEMPERING]);
}

/** Draws items in proportion to their weights. */
export function createDrawer<T>(weighted: Weighted<T>, random: Random): () => T {
  let total = 0;
  const bounds = weighted.map(([, weight]) => (total += weight));
  return () => {
    const point = random() * total;
    let [low, high] = [0, bounds.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (bounds[middle]! < point) low = middle + 1;
      else high = middle;
    }
    return weighted[low]![0];
  };
}

/** Makes up words that look like these, by a chain in which each letter follows the one or two before it. */
export function createWordMaker(words: Weighted<string>, random: Random): () => string {
  const next = new Map<string, string>();
  for (const [word] of words) {
    const padded = `  ${word} `;
    for (let at = 2; at < padded.length; at++) {
      for (const before of [padded.slice(at - 2, at), padded[at - 1]!]) {
        next.set(before, (next.get(before) ?? "") + padded[at]);
      }
    }
  }
  return function makeUp(): string {
    let word = "  ";
    do {
      const choices = next.get(word.slice(random() < 0.2 ? -1 : -2)) ?? " ";
      word += choices[Math.floor(random() * choices.length)];
    } while (!word.endsWith(" "));
    return word.trim().length > 3 ? word.trim() : makeUp();
  };
}
