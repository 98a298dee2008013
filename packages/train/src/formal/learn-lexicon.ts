import { joinsForward, ZWNJ } from "@dabira/core/internal";
import {
  createReader,
  type FormalLexicon,
  keyOf,
  LEANINGS,
  type LexiconEntry,
  SPOKEN_WORDS,
} from "@dabira/formal/internal";
import type { ListedWord } from "../tagger/word-files.ts";
import { tokensOf, type Unit } from "./units.ts";

/** Rarer words stay unknown, so that training meets unknown words as often as new text will bring them. */
const LEAST_COUNT = 2;
const LEAST_SPOKEN = 3;
/** Costs in bits. */
const RAREST = 24;
const SPOKEN_ONLY = 4;
/** Word lists come from the web, and are trusted only this far beyond what formal text bears out. */
const TRUST = 4;

export class Tally extends Map<string, number> {
  total = 0;

  add(key: string, count = 1): void {
    this.set(key, this.count(key) + count);
    this.total += count;
  }

  count(key: string): number {
    return this.get(key) ?? 0;
  }

  share(key: string): number {
    return this.count(key) / (this.total || 1);
  }
}

function countWords(lines: readonly (readonly Unit[])[], keyFor: (word: string) => string): Tally {
  const tally = new Tally();
  for (const line of lines) for (const { text, isWord } of line) if (isWord) tally.add(keyFor(text));
  return tally;
}

/** Words of two parts that formal text joins more often than it parts them. */
function findCompounds(formal: readonly (readonly Unit[])[]): Set<string> {
  const joined = countWords(formal, (word) => word);
  const parted = new Tally();
  for (const line of formal) {
    for (let at = 1; at < line.length; at++) {
      const pair = line[at - 1]!.text + ZWNJ + line[at]!.text;
      if (joined.has(pair)) parted.add(pair);
    }
  }
  return new Set(
    [...joined.keys()].filter((word) => {
      const [first = "", second = "", third] = word.split(ZWNJ);
      if (third !== undefined || second.length < 2 || !joinsForward(first.at(-1)!)) return false;
      // These stand before any word as words of their own.
      if (/^(?:ن?می|به|این|آن|هم|یک|چه|که|همین|همان|همه|هیچ)$/.test(first) || /^(?:است|ها.*)$/.test(second))
        return false;
      return joined.count(word) >= Math.max(LEAST_COUNT, parted.count(word));
    }),
  );
}

/** Learns which words are formal, and how common, from formal text, word lists and colloquial text. */
export function learnLexicon(
  formal: readonly (readonly Unit[])[],
  colloquial: readonly (readonly Unit[])[],
  lists: readonly ListedWord[],
): FormalLexicon {
  const written = countWords(formal, keyOf);
  const spoken = countWords(colloquial, keyOf);
  const listed = new Tally();
  const classOf = new Map<string, string>();
  for (const { word, count, wordClass } of lists) {
    const [token, second] = tokensOf(word);
    // A list's words with neither a count nor a class are of every register.
    if (!token?.isWord || second || (count <= 1 && !wordClass)) continue;
    listed.add(keyOf(token.text), count);
    if (wordClass) classOf.set(keyOf(token.text), wordClass);
  }

  const words = new Map<string, LexiconEntry>();
  for (const word of new Set([...written.keys(), ...listed.keys()])) {
    const wordClass = classOf.get(word) ?? "";
    if (SPOKEN_WORDS.get(word)?.isAlsoFormal === false) continue;
    if (written.count(word) < LEAST_COUNT && !listed.has(word)) continue;
    const limit =
      wordClass && !SPOKEN_WORDS.has(word) ? 1 : (TRUST * (written.count(word) + 0.5)) / written.total;
    const share = (written.share(word) + Math.min(limit, listed.share(word))) / 2;
    const lift = Math.log2((spoken.count(word) + 1) / (share * spoken.total + 1));
    words.set(word, {
      cost: Math.min(RAREST, Math.round(-Math.log2(share))),
      leaning: Math.max(0, Math.min(LEANINGS - 1, Math.round(lift / 1.5) + 1)),
      wordClass,
    });
  }

  // The lists hold spoken verbs, such as می‌تونم.
  const reader = createReader({ words, compounds: new Set() });
  const spokenVerbs = [...words].filter(([word, { wordClass, cost }]) => {
    if (wordClass || !/^(?:ن?می|اومد)/.test(word)) return false;
    const verbs = reader.parses(word).filter(({ verb, suffixes }) => verb && suffixes.length === 0);
    return verbs.every(({ kind }) => kind) && verbs.some((verb) => verb.kind === "verb" && verb.cost < cost);
  });
  // And spoken plurals with a suffix, such as وسطای.
  const spokenPlurals = [...words].filter(([word, { wordClass, cost }]) => {
    if (wordClass || written.count(word) >= LEAST_COUNT || !/ا(?:یی?|[مش]|[متش]ون)$/.test(word)) return false;
    return reader.parses(word).some((parse) => parse.changes[0] === "plural" && parse.cost < cost + 2);
  });
  for (const [word] of [...spokenVerbs, ...spokenPlurals]) words.delete(word);
  // Speech has words of its own, such as loans. What no rule can read is a stem, the shortest first.
  for (const [word, count] of [...spoken].sort(([a], [b]) => a.length - b.length)) {
    if (count < LEAST_SPOKEN || word.length < 3 || words.has(word)) continue;
    if (reader.parses(word).some(({ isKnown }) => isKnown)) continue;
    const cost = Math.round(-Math.log2(spoken.share(word))) + SPOKEN_ONLY;
    words.set(word, { cost, leaning: LEANINGS - 1, wordClass: "" });
  }
  return { words, compounds: findCompounds(formal) };
}
