import type { Language } from "@dabira/core";
import { isLetter, symbolSet } from "@dabira/rules/internal";

/** A tagger's input for each symbol: its id, its mark, and the id and word class of the word it lies in. */
export const FEATURE_COUNT = 4;

const SHORTEST_PIECE = 2;
const LONGEST_PIECE = 20;

/** The source words that a tagger knows. Its text has a word on each line, then a tab and its class, if any. */
export interface Vocabulary {
  text: string;
  /** The first words have a vector of their own. The rest are known by their class alone. */
  vectors: number;
}

export type Featurizer = (symbols: string, marks: ArrayLike<number>) => Int32Array;

/** Training and inference both turn symbols into numbers here. */
export function createFeaturizer(from: Language, vocabulary: Vocabulary): Featurizer {
  const symbolIds = new Map([...symbolSet(from)].map((symbol, id) => [symbol, id]));
  // A word's id and class share one number, which saves an object for each.
  const pieces = new Map<string, number>();
  vocabulary.text.split("\n").forEach((line, index) => {
    const tab = line.indexOf("\t");
    const id = index < vocabulary.vectors ? index + 1 : 0;
    pieces.set(tab < 0 ? line : line.slice(0, tab), id * 256 + (tab < 0 ? 0 : Number(line.slice(tab + 1))));
  });

  return (symbols, marks) => {
    const features = new Int32Array(symbols.length * FEATURE_COUNT);
    let pieceEnd = 0;
    let piece = 0;
    for (let index = 0; index < symbols.length; index++) {
      // An unknown word is read as the longest known words in it, so a stem is found under its suffixes.
      if (index >= pieceEnd) {
        pieceEnd = index;
        while (pieceEnd < index + LONGEST_PIECE && isLetter(symbols.charAt(pieceEnd))) pieceEnd++;
        for (piece = 0; pieceEnd >= index + SHORTEST_PIECE; pieceEnd--) {
          piece = pieces.get(symbols.slice(index, pieceEnd)) ?? 0;
          if (piece) break;
        }
      }
      const at = index * FEATURE_COUNT;
      features[at] = symbolIds.get(symbols[index]!)!;
      features[at + 1] = marks[index]!;
      features[at + 2] = piece >> 8;
      features[at + 3] = piece & 255;
    }
    return features;
  };
}
