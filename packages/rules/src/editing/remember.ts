import { detached } from "@dabira/core/internal";

/** Enough for the words of a book. */
const MOST_KEPT = 1 << 15;

/** A function of a word that keeps its answers. */
export function remember<Value>(lookUp: (word: string) => Value): (word: string) => Value {
  const known = new Map<string, Value>();
  return (word) => {
    const kept = known.get(word);
    if (kept !== undefined) return kept;
    const own = detached(word);
    const value = lookUp(own);
    if (known.size === MOST_KEPT) known.clear();
    known.set(own, value);
    return value;
  };
}
