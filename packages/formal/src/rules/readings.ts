import { ZWNJ } from "@dabira/core/internal";
import type { FormalLexicon, LexiconEntry } from "./lexicon.ts";
import { parseNoun } from "./nouns.ts";
import { cheapest, type Parse, stemParse } from "./parse.ts";
import { LONGEST_WORD, remembering } from "./remembering.ts";
import { keyOf } from "./spelling.ts";
import { createStemParser, listedParses } from "./stems.ts";
import { createTypingParser } from "./typing.ts";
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

/** Costs in bits. */
const UNPARSED = 27;
const HOPELESS_MARGIN = 13;
const NO_HEADWORD = 6;

/**
 * Lists the formal readings of words by rule, without looking at their context.
 *
 * @example
 * createReader(lexicon).read("خونه").options.map(({ text }) => text); // ["خانه", "خون است", …]
 */
export function createReader(lexicon: FormalLexicon): Reader {
  const verbs = createVerbParser(lexicon);
  const parseStem = createStemParser(lexicon, verbs);

  const asOneWord = (word: string): Parse[] => [...verbs.all(keyOf(word)), ...parseNoun(word, parseStem)];

  const asMistyped = createTypingParser(asOneWord);

  function parses(word: string): Parse[] {
    const unparsed = { ...stemParse(word, UNPARSED + word.length), isKnown: false };
    if (word.length > LONGEST_WORD) return [unparsed];
    const all = asOneWord(word);
    const listed = SPOKEN_WORDS.get(keyOf(word));
    if (listed && !listed.isAlsoFormal) {
      return listed.inflects ? all.filter(({ changes }) => changes.length > 0) : listedParses(listed);
    }
    return [...all, ...asMistyped(word, all, lexicon.words.has(word)), unparsed];
  }

  /** The lexicon holds inflected words too, so the likeliest formal parse is not always the fullest. */
  function structureOf(all: readonly Parse[]): Parse {
    const isHeadword = ({ verb, stem }: Parse) => verb || lexicon.words.get(keyOf(stem))?.wordClass;
    const formal = all.filter(({ changes }) => changes.length === 0);
    return cheapest(
      formal.map((parse) => ({ ...parse, cost: parse.cost + (isHeadword(parse) ? 0 : NO_HEADWORD) })),
    )!;
  }

  function read(word: string): Readings {
    const entry = lexicon.words.get(keyOf(word));
    const all = parses(word).sort((a, b) => a.cost - b.cost);
    const options: FormalReading[] = [];
    for (const parse of all) {
      const label = parse.changes.join(" ") || KEEP;
      const isHopeless = parse.cost > all[0]!.cost + HOPELESS_MARGIN && !/^(?:keep|=|split)/.test(label);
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

  return { lexicon, parses, read: remembering(read) };
}

/** Whether the half-space after می or before ها was left out. آنها and اینها are standard without it. */
function lacksHalfSpace(word: string, { isKnown, verb, suffixes }: Parse): boolean {
  if (!isKnown || word.includes(ZWNJ) || /^(?:آن|این)ها/.test(word)) return false;
  return verb?.prefix.endsWith("می") || suffixes.some(({ formal }) => formal === "_ها");
}
