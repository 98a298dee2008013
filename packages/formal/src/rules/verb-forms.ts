import { parseTable, VERB_STEMS, ZWNJ } from "@dabira/core/internal";
import { attach, listOf } from "./spelling.ts";
import endingTable from "./tables/verb-endings.tsv";
import stemTable from "./tables/verb-stems.tsv";

export const PREVERBS = ["بر", "در", "باز", "فرو", "فرا", "وا"];
export const PREFIXES = ["", "می", "نمی", "ب", "ن"];

export interface VerbStem {
  tense: string;
  formal: string;
  /** The past stem, which names the verb. */
  past: string;
  /** A stem after `-` needs a prefix. */
  spoken: readonly string[];
}

/** A row of `tables/verb-endings.tsv`. Persons 4 to 6 are the plural ones. */
export interface VerbEnding {
  tense: string;
  person: string;
  formal: string;
  spoken: readonly string[];
  afterVowel: readonly string[];
}

export interface VerbForm {
  preverb: string;
  prefix: string;
  stem: VerbStem;
  ending: VerbEnding;
}

export const ENDINGS: readonly VerbEnding[] = parseTable(endingTable).map(
  ([tense = "", person = "", formal = "", spoken, afterVowel]) => ({
    tense,
    person,
    formal,
    spoken: listOf(spoken),
    afterVowel: listOf(afterVowel),
  }),
);

const LISTED = new Map(
  parseTable(stemTable).map(([tense, formal, spoken]) => [`${tense} ${formal}`, listOf(spoken)]),
);
const LONG_A = /ان(?=$|د$|ست$|ید$)/;

function stemOf(tense: string, formal: string, past: string): VerbStem {
  const shifted = LONG_A.test(formal) ? [formal.replace(LONG_A, "ون")] : [];
  return { tense, formal, past, spoken: LISTED.get(`${tense} ${formal}`) ?? shifted };
}

/** Every verb's two stems, and those of the causatives that `isWord` knows. */
export function verbStems(isWord: (word: string) => boolean): VerbStem[] {
  const causatives = VERB_STEMS.map(([present]) => [`${present}ان`, `${present}اند`]).filter(
    ([present, past]) =>
      isWord(`${past}ن`) || isWord(`${past!.replace(LONG_A, "ون")}ن`) || isWord(`${present}یدن`),
  );
  // آر is formal only in verse. In prose it is the spoken stem of آور.
  const plain = VERB_STEMS.filter(([present]) => present !== "آر");
  const pairs = new Map([...plain, ...causatives].map((pair) => [pair.join(), pair]));
  return [
    ...[...pairs.values()].flatMap(([present = "", past = ""]) => [
      stemOf("present", present, past),
      stemOf("past", past, past),
    ]),
    // These take the endings of the past.
    stemOf("past", "هست", "هست"),
    stemOf("past", "نیست", "هست"),
  ];
}

/** A prefix and a stem in standard spelling. */
export function formalHead(prefix: string, stem: string): string {
  if (prefix.endsWith("می")) return prefix + ZWNJ + stem;
  if (!prefix || stem.startsWith("ای")) return prefix + stem;
  return prefix + stem.replace(/^ا/, "ی").replace(/^آ/, "یا");
}

/** How people write a prefix and a stem, the commonest way first. Most of the choice is where two vowels meet. */
export function spokenHeads(prefix: string, stem: string): string[] {
  const rest = stem.slice(1);
  if (stem.startsWith("وای"))
    return [prefix === "می" ? `وایمی${stem.slice(3)}` : prefix === "ب" ? stem : prefix + stem];
  if (!/^(?:آ|ا(?!ی))/.test(stem)) return [formalHead(prefix, stem)];
  if (!prefix) return [stem, `ا${rest}`];
  const glide = prefix.endsWith("ی") ? prefix : `${prefix}ی`;
  if (stem.startsWith("آ"))
    return [`${glide}ا${rest}`, `${glide}یا${rest}`, ...(glide === prefix ? [formalHead(prefix, stem)] : [])];
  return [glide + rest, glide + stem, `${glide}ی${rest}`, ...(rest.startsWith("ن") ? [prefix + rest] : [])];
}

const TAKES_GLIDE = /(?:[آا]|^گو)$/;

export function writeVerb({ preverb, prefix, stem, ending }: VerbForm): string {
  const glides =
    stem.tense === "present" && ending.formal && (TAKES_GLIDE.test(stem.formal) || stem.past === "جست");
  return attach(preverb + formalHead(prefix, stem.formal) + (glides ? "ی" : ""), ending.formal);
}

export const endsInVowel = (stem: string): boolean => /[آا]$/.test(stem);
