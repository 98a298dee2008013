import { joinsForward, ZWNJ } from "@dabira/core";
import type { FormalLexicon, LexiconEntry } from "./lexicon.ts";
import { parseNoun } from "./nouns.ts";
import { cheapest, type Parse, stemParse } from "./parse.ts";
import { keyOf } from "./spelling.ts";
import { createStemParser, listedParses } from "./stems.ts";
import { createVerbParser } from "./verbs.ts";
import { SPOKEN_WORDS } from "./vocabulary.ts";

/** The label of the reading that leaves a word as it is. */
export const KEEP = "keep";

/** A word's formal spelling under one label. The model scores labels. */
export interface FormalReading extends Parse {
  label: string;
}

export interface Readings {
  word: string;
  /** The likeliest parse for each label, the likeliest first. */
  options: readonly FormalReading[];
  /** The word as it stands, if that can be formal. Its text has the standard half-spaces. */
  kept?: FormalReading;
  entry?: LexiconEntry;
}

export interface Reader {
  lexicon: FormalLexicon;
  /** Every parse of a normalized word without vowel marks. */
  parses(word: string): Parse[];
  read(word: string): Readings;
}

/** Longer runs of letters are left alone. */
const LONGEST_WORD = 32;
/** Costs in bits. */
const UNPARSED = 27;
const HOPELESS_MARGIN = 13;
const MISSING_SPACE = 4;
const COMMON_WORD = 12;
const NO_HEADWORD = 6;
const RARE_WORD = 18;
const RAREST_PART = 16;
const DOUBT = 3;
const STRETCHED = 4;
const MOST_REMEMBERED = 200_000;

/** Run together with the next word, these are seldom the pronoun and the noun. */
const PREPOSITION = /^[تر]و$/;
/** The words that people run into the next one, and into the one before. */
const LOOSE_FIRST = /^(?:و|در|از|با|را|تا|یا|اما|ما|شما|اگر|باید|شاید|تو|رو|خدا|چرا|حالا|بعد)$/;
const LOOSE_LAST = /^(?:که|را|به|از|با|در|من|این|است|نیست)$/;
const STRETCH = /(.)\1{2,}/g;

/**
 * Lists the formal readings of words by rule, without looking at their context.
 *
 * @example
 * createReader(lexicon).read("خونه").options.map(({ text }) => text); // ["خانه", "خون است", …]
 */
export function createReader(lexicon: FormalLexicon): Reader {
  const verbs = createVerbParser(lexicon);
  const parseStem = createStemParser(lexicon, verbs);
  const remembered = new Map<string, Readings>();

  const asOneWord = (word: string): Parse[] => [...verbs.all(keyOf(word)), ...parseNoun(word, parseStem)];

  /** With no context to go by, a part of a word is edited only if that is clearly likelier. */
  function bestKnown(word: string): Parse | undefined {
    const known = asOneWord(word).filter((parse) => parse.isKnown);
    return cheapest(
      known.map((parse) => ({
        ...parse,
        cost: parse.cost + (parse.suffixes.length > 0 && parse.kind ? DOUBT : 0),
      })),
    );
  }

  /** After a letter that never joins, a missing space does not show, and people leave it out. */
  function asTwoWords(word: string): Parse[] {
    const parses: Parse[] = [];
    for (let cut = 1; cut < word.length - 1; cut++) {
      if (joinsForward(word[cut - 1]!) || word[cut] === ZWNJ || (cut === 1 && word[0] !== "و")) continue;
      const start = word.slice(0, cut);
      const first = PREPOSITION.test(start) ? listedParses(SPOKEN_WORDS.get(start)!)[0] : bestKnown(start);
      const second = first && bestKnown(word.slice(cut));
      if (!first || !second || Math.max(first.cost, second.cost) > RAREST_PART) continue;
      const isVerb = second.verb && (second.verb.prefix.endsWith("می") || second.cost <= COMMON_WORD);
      if (!LOOSE_FIRST.test(start) && !LOOSE_LAST.test(second.text) && !isVerb) continue;
      const cost = first.cost + second.cost + MISSING_SPACE;
      parses.push({
        ...second,
        text: `${first.text} ${second.text}`,
        cost,
        changes: ["split"],
        kind: "spelling",
      });
    }
    return parses;
  }

  /** خیلیییی, drawn out for emphasis. */
  function unstretched(word: string): Parse[] {
    const parse = cheapest(["$1", "$1$1"].flatMap((run) => bestKnown(word.replace(STRETCH, run)) ?? []));
    return parse && parse.cost <= RARE_WORD
      ? [{ ...parse, cost: parse.cost + STRETCHED, changes: ["word"], kind: "word" }]
      : [];
  }

  function parses(word: string): Parse[] {
    const unparsed = { ...stemParse(word, UNPARSED + word.length), isKnown: false };
    if (word.length > LONGEST_WORD) return [unparsed];
    const all = asOneWord(word);
    const listed = SPOKEN_WORDS.get(keyOf(word));
    if (listed && !listed.isAlsoFormal) {
      return listed.inflects ? all.filter(({ changes }) => changes.length > 0) : listedParses(listed);
    }
    const best = cheapest(all.filter((parse) => parse.isKnown))?.cost ?? Number.POSITIVE_INFINITY;
    if (best > RARE_WORD) all.push(...asTwoWords(word).filter(({ cost }) => cost < best + DOUBT));
    if (word.search(STRETCH) >= 0 && !lexicon.words.has(word)) all.push(...unstretched(word));
    return [...all, unparsed];
  }

  /** The lexicon holds inflected words too, so the likeliest formal parse is not always the fullest. */
  function structureOf(all: readonly Parse[]): Parse {
    const isHeadword = ({ verb, stem }: Parse) => verb || lexicon.words.get(keyOf(stem))?.wordClass;
    const formal = all.filter(({ changes }) => changes.length === 0);
    return cheapest(
      formal.map((parse) => ({ ...parse, cost: parse.cost + (isHeadword(parse) ? 0 : NO_HEADWORD) })),
    )!;
  }

  function readAnew(word: string): Readings {
    const entry = lexicon.words.get(keyOf(word));
    const all = parses(word).sort((a, b) => a.cost - b.cost);
    const options: FormalReading[] = [];
    for (const parse of all) {
      const label = parse.changes.join(" ") || KEEP;
      const isHopeless =
        parse.cost > all[0]!.cost + HOPELESS_MARGIN && label !== KEEP && !label.startsWith("=");
      const isRepeat = options.some(
        (other) => other.label === label || keyOf(other.text) === keyOf(parse.text),
      );
      if (isHopeless || isRepeat || (label !== KEEP && keyOf(parse.text) === keyOf(word))) continue;
      options.push({ ...parse, label });
    }
    const kept = options.find(({ label }) => label === KEEP);
    if (kept) {
      const parse = structureOf(all);
      const { cost } = kept;
      Object.assign(kept, parse, { text: lacksHalfSpace(word, parse) ? parse.text : word });
      kept.cost = Math.min(cost, entry?.cost ?? cost);
      options.sort((a, b) => a.cost - b.cost);
    }
    return { word, options, kept, entry };
  }

  return {
    lexicon,
    parses,
    read(word) {
      let readings = remembered.get(word);
      if (!readings) {
        if (remembered.size >= MOST_REMEMBERED) remembered.clear();
        readings = readAnew(word);
        remembered.set(word, readings);
      }
      return readings;
    },
  };
}

/** Whether the half-space after می or before ها was left out. آنها and اینها are standard without it. */
function lacksHalfSpace(word: string, { isKnown, verb, suffixes }: Parse): boolean {
  if (!isKnown || word.includes(ZWNJ) || /^(?:آن|این)ها/.test(word)) return false;
  return verb?.prefix.endsWith("می") || suffixes.some(({ formal }) => formal === "_ها");
}
