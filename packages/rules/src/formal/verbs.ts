import type { FormalLexicon } from "./lexicon.ts";
import type { Parse } from "./parse.ts";
import { addTo, keyOf } from "./spelling.ts";
import { SUFFIXES } from "./suffixes.ts";
import {
  ENDINGS,
  endsInVowel,
  PREFIXES,
  PREVERBS,
  spokenHeads,
  type VerbEnding,
  type VerbForm,
  type VerbStem,
  verbStems,
  writeVerb,
} from "./verb-forms.ts";

/** A prefix and a stem as someone may write them, and the endings that can follow. */
interface Head {
  prefix: string;
  stem: VerbStem;
  endings: ReadonlyMap<string, VerbEnding[]>;
  cost: number;
}

/** Costs in bits. */
const RAREST_VERB = 21;
const ENDING = 2;
const PREVERB = 5;
const UNUSUAL = 7;

/** The present stems that are common with no prefix, as in کار کنم. */
const STAND_ALONE = new Set(["کن", "شو", "دار", "باش", "خواه", "ده", "گرد"]);

function endingsBy(
  tense: string,
  spell: (ending: VerbEnding) => readonly string[],
): Map<string, VerbEnding[]> {
  const map = new Map<string, VerbEnding[]>();
  for (const ending of ENDINGS) {
    if (ending.tense === tense)
      for (const written of spell(ending)) addTo(map, written.replace("_", ""), ending);
  }
  return map;
}

const either = (ending: VerbEnding) => [ending.formal, ...ending.spoken];
const AFTER = {
  past: endingsBy("past", either),
  present: endingsBy("present", either),
  glide: endingsBy("present", (ending) =>
    ending.formal ? either(ending).map((written) => `ی${written}`) : [""],
  ),
  vowel: endingsBy("present", (ending) => ending.afterVowel),
  // A stem of one letter is no command, and never takes the formal د.
  short: endingsBy("present", (ending) => either(ending).filter((written) => written && written !== "د")),
};

function endingsAfter(stem: VerbStem, written: string): Head["endings"] {
  if (stem.tense === "past") return AFTER.past;
  return endsInVowel(written) ? AFTER.vowel : written.length === 1 ? AFTER.short : AFTER.present;
}

function listHeads({ words }: FormalLexicon): Map<string, Head[]> {
  const heads = new Map<string, Head[]>();
  for (const stem of verbStems((word) => words.has(word))) {
    const forms = [`${stem.past}ن`, `${stem.past}ه`, `${stem.past}ند`];
    const base = Math.min(RAREST_VERB, ...forms.map((form) => words.get(form)?.cost ?? RAREST_VERB));
    const isPresent = stem.tense === "present";
    for (const prefix of stem.past === "هست" ? [""] : PREFIXES) {
      const isUnusual = isPresent ? !prefix && !STAND_ALONE.has(stem.formal) : prefix === "ب";
      const cost = base + ENDING + (isUnusual ? UNUSUAL : 0);
      const add = (written: string, endings: Head["endings"]) =>
        addTo(heads, keyOf(written), { prefix, stem, endings, cost });

      const plain = { preverb: "", prefix, stem, ending: ENDINGS.find((ending) => !ending.formal)! };
      const glides = writeVerb({ ...plain, ending: ENDINGS[0]! }) !== `${writeVerb(plain)}م`;
      for (const written of new Set([writeVerb(plain), ...spokenHeads(prefix, stem.formal)].map(keyOf))) {
        add(written, glides ? AFTER.glide : isPresent ? AFTER.present : AFTER.past);
      }
      for (const listed of stem.spoken) {
        const spoken = listed.replace("-", "");
        if ((listed !== spoken && !prefix) || (!isPresent && prefix === "ب")) continue;
        for (const written of new Set(spokenHeads(prefix, spoken))) add(written, endingsAfter(stem, spoken));
      }
    }
  }
  return heads;
}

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
  !/^(?:infinitive|participle)$/.test(ending.person);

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
    for (const preverb of ["", ...PREVERBS]) {
      if (!key.startsWith(preverb)) continue;
      for (let cut = Math.max(preverb.length + 1, key.length - 5); cut <= key.length; cut++) {
        for (const { prefix, stem, endings, cost } of heads.get(key.slice(preverb.length, cut)) ?? []) {
          for (const ending of endings.get(key.slice(cut)) ?? []) {
            const verb = { preverb, prefix, stem, ending };
            const isInfinitive = ending.person === "infinitive";
            if (prefix.endsWith("می") && (isInfinitive || ending.person === "command")) continue;
            if (preverb && !lexicon.words.has(`${preverb}${stem.past}ن`)) continue;
            const text = writeVerb(verb);
            const changes = keyOf(text) === key ? [] : [`verb-${ending.person}`];
            const kind = changes.length ? "verb" : undefined;
            const total = preverb ? Math.min(cost, RAREST_VERB - UNUSUAL) + PREVERB : cost;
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
    return parses;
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
        const { prefix, stem } = host.verb!;
        if (
          !isFiniteVerb(host.verb!) ||
          (!prefix && stem.tense === "present" && !/^(?:کن|دار)$/.test(stem.formal))
        )
          continue;
        const text = host.text + suffix.formal;
        const changes = keyOf(text) === key ? [] : ["verb-pronoun"];
        const kind = changes.length ? "verb" : undefined;
        parses.push({ ...host, text, cost: host.cost + suffix.cost + 3, changes, kind, suffixes: [suffix] });
      }
    }
    return parses;
  }

  function all(key: string): Parse[] {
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
