import { ZWNJ } from "@dabira/core/internal";
import { addTo, keyOf } from "./spelling.ts";

export interface LexiconEntry {
  /** How rare the word is in formal text, in bits. */
  cost: number;
  /** How much commoner it is in colloquial text, from 0 to `LEANINGS - 1`. */
  leaning: number;
  /** Its parts of speech, if it is a dictionary's headword. */
  wordClass: string;
}

export const LEANINGS = 6;

/** What is known of formal words, by their letters without half-spaces. */
export interface FormalLexicon {
  words: ReadonlyMap<string, LexiconEntry>;
  /** Pairs of words that are written with a half-space between them, such as پیش‌بینی. */
  compounds: ReadonlySet<string>;
}

/** The first line holds the compounds. Each other holds an entry's three fields, and then the words that share it. */
export function formatLexicon({ words, compounds }: FormalLexicon): string {
  const groups = new Map<string, string[]>();
  for (const [word, { cost, leaning, wordClass }] of words) {
    addTo(groups, `${cost}\t${leaning}\t${wordClass}`, keyOf(word));
  }
  const lines = [...groups].map(([entry, members]) => `${entry}\t${members.sort().join(" ")}`);
  return [[...compounds].sort().join(" "), ...lines.sort()].join("\n");
}

export function parseLexicon(text: string): FormalLexicon {
  const [compounds = "", ...lines] = text.split("\n");
  const words = new Map<string, LexiconEntry>();
  for (const line of lines) {
    const [cost, leaning, wordClass = "", members = ""] = line.split("\t");
    const entry = { cost: Number(cost), leaning: Number(leaning), wordClass };
    for (const word of members.split(" ")) words.set(word, entry);
  }
  return { words, compounds: new Set(compounds.split(" ").filter((word) => word.includes(ZWNJ))) };
}
