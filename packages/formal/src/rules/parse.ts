import type { Suffix } from "./suffixes.ts";
import type { VerbForm } from "./verb-forms.ts";

/** What an edit does to a word. */
export type EditKind =
  "verb" | "word" | "vowel" | "plural" | "possessive" | "clitic" | "spelling" | "restyle";

/** One way to take a written word apart. */
export interface Parse {
  /** The word in formal spelling. It may be several words. */
  text: string;
  /** How unlikely this parse is without context, in bits. */
  cost: number;
  /** The formal stem; for a verb, its past stem. */
  stem: string;
  /** Whether the stem is known, and not a guess. */
  isKnown: boolean;
  /** The names of the spoken features that the parse undoes, from the stem outwards. None in a formal word. */
  changes: readonly string[];
  /** The kind of the outermost change. */
  kind?: EditKind;
  suffixes: readonly Suffix[];
  verb?: VerbForm;
}

export function stemParse(text: string, cost: number, change?: { name: string; kind: EditKind }): Parse {
  const changes = change ? [change.name] : [];
  return { text, cost, stem: text, isKnown: true, changes, kind: change?.kind, suffixes: [] };
}

export const cheapest = <T extends { cost: number }>(items: readonly T[]): T | undefined =>
  items.reduce<T | undefined>((best, item) => (best && best.cost <= item.cost ? best : item), undefined);
