import { detached } from "@dabira/core/internal";

const MOST_KEPT = 20_000;

/** A function of a reading and its Farsi word that keeps its answers, since verse asks it of every alternative. */
export function rememberPairs<Value>(
  lookUp: (tajik: string, farsi: string) => Value,
): (tajik: string, farsi: string) => Value {
  const known = new Map<string, Map<string, Value>>();
  let count = 0;
  return (tajik, farsi) => {
    const kept = known.get(farsi)?.get(tajik);
    if (kept !== undefined) return kept;
    if (++count % MOST_KEPT === 0) known.clear();
    const [reading, word] = [detached(tajik), detached(farsi)];
    const value = lookUp(reading, word);
    known.set(word, (known.get(word) ?? new Map()).set(reading, value));
    return value;
  };
}
