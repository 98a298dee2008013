import { keyOf, type Reader } from "@dabira/formal/internal";
import { tokensOf, type Unit } from "./units.ts";

/** Longer rows are not aligned, since the work grows with the square of their length. */
const MOST_TOKENS = 1000;

/**
 * Finds each colloquial word's formal text in a sentence that a person wrote. It picks the readings that cover
 * most of that sentence in order, so a word that the person moved, dropped or reworded gets none.
 */
export function alignPair(colloquial: string, formal: string, reader: Reader): Unit[] {
  const units: Unit[] = tokensOf(colloquial, reader).map(({ text, isWord }) => ({ text, isWord }));
  const target = tokensOf(formal, reader).map(({ text }) => keyOf(text));
  if (Math.max(units.length, target.length) > MOST_TOKENS) return [];
  const options = units.map(({ text, isWord }) =>
    (isWord ? reader.read(text).options : [{ text }]).map((reading) => ({
      text: reading.text,
      words: keyOf(reading.text).split(" "),
    })),
  );

  // covered[i][j]: the most words from target[j] on that the units from i on can cover.
  const covered = Array.from({ length: units.length + 1 }, () => new Uint16Array(target.length + 1));
  const gain = (words: readonly string[], i: number, j: number): number =>
    words.every((word, at) => word === target[j + at])
      ? words.length + covered[i + 1]![j + words.length]!
      : -1;
  for (let i = units.length - 1; i >= 0; i--) {
    for (let j = target.length - 1; j >= 0; j--) {
      let most = Math.max(covered[i + 1]![j]!, covered[i]![j + 1]!);
      for (const { words } of options[i]!) most = Math.max(most, gain(words, i, j));
      covered[i]![j] = most;
    }
  }
  for (let i = 0, j = 0; i < units.length && j < target.length; ) {
    const match = options[i]!.find(({ words }) => gain(words, i, j) === covered[i]![j]);
    if (match) {
      units[i++]!.formal = match.text;
      j += match.words.length;
    } else if (covered[i]![j + 1] === covered[i]![j]) j++;
    else i++;
  }
  return units;
}
