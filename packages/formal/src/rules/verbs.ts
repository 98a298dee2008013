import type { FormalLexicon } from "./lexicon.ts";
import type { Parse } from "./parse.ts";
import { keyOf } from "./spelling.ts";
import { SUFFIXES } from "./suffixes.ts";
import { PREVERBS, type VerbForm, writeVerb } from "./verb-forms.ts";
import { listHeads } from "./verb-heads.ts";

/** Costs in bits. A verb with a preverb is in the lexicon, so it is common even if its stem alone is not. */
const PREVERB = 5;
const RAREST_WITH_PREVERB = 14;
const OBJECT = 3;

/** Each preverb as it is written, and as it is formal. Speech has ور for بر in برداشتن. */
const STARTS = [...["", ...PREVERBS].map((preverb) => [preverb, preverb] as const), ["ور", "بر"] as const];

/** What can follow a finite verb: an object pronoun, then و or the ا of emphasis. */
const OBJECTS = SUFFIXES.filter(({ slot, after }) => slot === "owner" && after.includes("C")).flatMap(
  (suffix) => [suffix.formal, ...suffix.spoken].map((written) => ({ written, suffix })),
);
const TAILS = [
  { written: "و", formal: " و", change: "and", cost: 7 },
  { written: "و", formal: " را", change: "object", cost: 10 },
  { written: "ا", formal: "", change: "emphasis", cost: 9 },
];

export const isFiniteVerb = ({ ending }: VerbForm): boolean =>
  ending.person !== "infinitive" && ending.person !== "participle";

const takesObject = (verb: VerbForm): boolean =>
  isFiniteVerb(verb) &&
  (verb.prefix !== "" || verb.stem.tense === "past" || /^(?:کن|دار)$/.test(verb.stem.formal));

export interface VerbParser {
  /** The verbs that end with their own ending. */
  plain(key: string): Parse[];
  /** Those, and the finite verbs with a clitic. */
  all(key: string): Parse[];
}

/** Takes verbs apart, whether formal or spoken. Words are given without half-spaces. */
export function createVerbParser(lexicon: FormalLexicon): VerbParser {
  const heads = listHeads(lexicon);

  function plain(key: string): Parse[] {
    const parses: Parse[] = [];
    if (key.length < 2) return parses;
    for (const [start, preverb] of STARTS) {
      if (!key.startsWith(start)) continue;
      for (let cut = Math.max(preverb.length + 1, key.length - 5); cut <= key.length; cut++) {
        const found = heads.get(key.slice(preverb.length, cut));
        if (!found) continue;
        for (const { prefix, stem, endings, cost } of found) {
          for (const ending of endings.get(key.slice(cut)) ?? []) {
            const verb = { preverb, prefix, stem, ending };
            const isInfinitive = ending.person === "infinitive";
            if (prefix.endsWith("می") && (isInfinitive || ending.person === "command")) continue;
            if (preverb && !lexicon.words.has(`${preverb}${stem.past}ن`)) continue;
            if (start !== preverb && stem.past !== "داشت") continue;
            const text = writeVerb(verb);
            const changes = keyOf(text) === key ? [] : [`verb-${ending.person}`];
            const kind = changes.length ? "verb" : undefined;
            const total = preverb ? Math.min(cost, RAREST_WITH_PREVERB) + PREVERB : cost;
            parses.push({
              text,
              cost: total,
              stem: stem.past,
              isKnown: true,
              changes,
              kind,
              suffixes: [],
              verb,
            });
          }
        }
      }
    }
    // Novels write می‌آیم for "we come", but it is far more often the formal "I come".
    const formal = key.includes("میآ") ? parses.filter(({ kind }) => !kind) : [];
    return formal.length > 0 ? formal : parses;
  }

  function withObject(key: string): Parse[] {
    const parses = plain(key);
    for (const { written, suffix } of OBJECTS) {
      if (!key.endsWith(written)) continue;
      const rest = key.slice(0, -written.length);
      // Before a pronoun, the third person's د is said as ت.
      const hardened = rest.endsWith("ت")
        ? plain(`${rest.slice(0, -1)}ه`).filter(({ changes }) => changes[0] === "verb-3")
        : [];
      for (const host of [...plain(rest), ...hardened]) {
        if (!takesObject(host.verb!)) continue;
        const text = host.text + suffix.formal;
        const changes = keyOf(text) === key ? [] : ["verb-pronoun"];
        const kind = changes.length ? "verb" : undefined;
        parses.push({
          ...host,
          text,
          cost: host.cost + suffix.cost + OBJECT,
          changes,
          kind,
          suffixes: [suffix],
        });
      }
    }
    return parses;
  }

  function all(word: string): Parse[] {
    // After در, the alef of اومد and اوورد is often left out.
    const key = word.replace(/^درو(?=مد|ورد)/, "دراو");
    const parses = withObject(key);
    for (const { written, formal, change, cost } of TAILS) {
      if (!key.endsWith(written)) continue;
      for (const host of withObject(key.slice(0, -1))) {
        if (!isFiniteVerb(host.verb!)) continue;
        const changes = ["verb", change];
        parses.push({ ...host, text: host.text + formal, cost: host.cost + cost, changes, kind: "clitic" });
      }
    }
    return parses;
  }

  return { plain, all };
}
