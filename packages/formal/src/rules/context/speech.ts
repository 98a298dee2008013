// The network learned mostly from formal text, so in a line that is surely colloquial it keeps too many words.
import { parseTable, ZWNJ } from "@dabira/core/internal";
import { stemParse } from "../parse.ts";
import { KEEP, type Reader } from "../readings.ts";
import { keyOf, listOf } from "../spelling.ts";
import inSpeech from "../tables/in-speech.tsv";
import { isA } from "../word-classes.ts";
import {
  bestOf,
  firstWordOf,
  isPause,
  isVerb,
  opensNoun,
  prefer,
  preferWhere,
  type Rule,
  readAs,
  stemOf,
  wordsFrom,
} from "./neighbours.ts";
import { isParticiple } from "./perfects.ts";

const IN_SPEECH = new Map(
  parseTable(inSpeech).map(([spoken = "", formal = "", cues]) => [
    keyOf(spoken),
    { formal, cues: listOf(cues) },
  ]),
);
/** The confidence at which a second reading is more often right than the word as it stands. */
const LIKELY = 0.25;
/** And at which it is, if its neighbours speak for it too. */
const POSSIBLE = 0.05;
/** And if little else can stand in its place. */
const CONCEIVABLE = 0.01;
/** In bits. A rarer word with a suffix is more often a name. */
const COMMON_WITH_SUFFIX = 19;
/** A shorter stem is the start of other words by chance. */
const LONG_STEM = 5;
/** How many words before an infinitive its preposition may be. */
const PHRASE_REACH = 3;

export const listedInSpeech: Rule = (choice, line, at) => {
  const { formal, cues = [] } = IN_SPEECH.get(keyOf(choice.token.text)) ?? {};
  const isKept = [line[at - 1], line[at + 1]].some((word) => cues.includes(stemOf(word)));
  return formal && !isKept
    ? prefer(choice, { ...stemParse(formal, 0, { name: "word", kind: "word" }), label: "word" })
    : undefined;
};

/** Formal spelling has no lone م, ت, ش or س after a silent ه, and no unknown word after می. */
export const neverFormal: Rule = (choice) => {
  const { label, isKnown } = bestOf(choice)!;
  if (label !== KEEP) return undefined;
  const { text } = choice.token;
  if (/ه\u200c[متش]$/.test(text)) return preferWhere(choice, (reading) => reading.label === "owner");
  if (/ه\u200cست?$/.test(text)) return preferWhere(choice, (reading) => reading.label === "is");
  return !isKnown && /^(?:بر|در)?ن?می/.test(text)
    ? preferWhere(choice, ({ verb, kind }) => verb !== undefined && kind === "verb")
    : undefined;
};

/** A long stem that is listed is spoken under any suffix, as in دندونم. */
export const listedStem: Rule = (choice) =>
  bestOf(choice)!.label === KEEP
    ? preferWhere(
        choice,
        ({ label, stem, suffixes }) =>
          label === "word" && suffixes.length > 0 && stem.length >= LONG_STEM && !stem.includes(ZWNJ),
      )
    : undefined;

/** رفتن is "they went" where a clause ends and nothing governs an infinitive. */
export const theyDid: Rule = (choice, line, at) => {
  const { label } = bestOf(choice)!;
  if (label !== KEEP && label !== "verb-infinitive") return undefined;
  const they = choice.readings.find(({ reading }) => reading.label === "verb-6");
  if (they?.reading.verb?.stem.tense !== "past" || they.reading.text !== `${bestOf(choice)!.text}د`)
    return undefined;
  const next = firstWordOf(line[at + 1]);
  if (/^(?:را|است|نیست)$/.test(next)) return undefined;
  const isPluperfect = they.reading.stem === "بود" && isParticiple(firstWordOf(line[at - 1]));
  const isGoverned = wordsFrom(line, at - 1, -1, PHRASE_REACH).some((word) => {
    const text = bestOf(word)?.text ?? "";
    return isA("preposition", text) || isA("before-infinitive", text);
  });
  const endsClause = isPause(line[at + 1]) || /^(?:که|ولی|اما|چون)$/.test(next) || isVerb(line[at + 1]);
  if (isGoverned && !isPluperfect) return undefined;
  const endsSentence = /^[.!]/.test(line[at + 1]?.token.text ?? ".") && line[at - 1]?.token.isWord;
  const least = isPluperfect ? 0 : endsSentence ? CONCEIVABLE : endsClause ? POSSIBLE : LIKELY;
  return they.confidence >= least ? prefer(choice, they.reading) : undefined;
};

/** تو is "in" before a place, and before another noun if the network is in doubt. */
export const within: Rule = (choice, line, at) => {
  if (choice.token.text !== "تو" || bestOf(choice)!.label !== KEEP) return undefined;
  const next = line[at + 1];
  if (!opensNoun(next) || isA("preposition", firstWordOf(line[at - 1]))) return undefined;
  const isPlace =
    (isA("container", stemOf(next)) || isA("place", stemOf(next))) && !/ را$|ی$/.test(bestOf(next)!.text);
  return isPlace || choice.readings[0]!.confidence < 1 - LIKELY ? readAs(choice, "در") : undefined;
};

/** رو is the noun "face" only in set phrases, such as رو به and زیر و رو. */
export const notFace: Rule = (choice, line, at) => {
  if (choice.token.text !== "رو" || bestOf(choice)!.label !== KEEP || !line[at - 1]?.token.isWord)
    return undefined;
  const isSet =
    isA("before-face", firstWordOf(line[at - 1])) || /^(?:به|در|کرد|زد|شد)/.test(firstWordOf(line[at + 1]));
  return isSet ? undefined : readAs(choice, "را");
};

/** A close second wins if it is a verb, an owner, or a copula that ends its clause. */
export const closeSecond: Rule = (choice, line, at) => {
  const [first, second] = choice.readings;
  if (first!.reading.label !== KEEP || !second) return undefined;
  const isUsual = isA("mostly-spoken", choice.token.text) && !isA("before-noun", firstWordOf(line[at - 1]));
  if (second.confidence < (isUsual ? POSSIBLE : LIKELY)) return undefined;
  const { label, text, isKnown, verb, cost } = second.reading;
  if (!isKnown || isVerb(choice) || isA("seldom-spoken", choice.token.text)) return undefined;
  const endsClause = isPause(line[at + 1]) || /^(?:که|ولی|اما|چون)$/.test(firstWordOf(line[at + 1]));
  const wins =
    (label.startsWith("verb-") && verb?.stem.tense === "present") ||
    (label === "owner" && cost <= COMMON_WITH_SUFFIX) ||
    (label === "is" && endsClause) ||
    (label === "word" && /^(?:رو|به )/.test(text));
  return wins ? prefer(choice, second.reading) : undefined;
};

/** Chat writes ع for a last ه, as in میشع. */
export const lastEyn =
  (reader: Reader): Rule =>
  (choice) => {
    const { text } = choice.token;
    if (!/..ع$/.test(text) || reader.read(text).entry?.wordClass) return undefined;
    const spoken = reader.read(text.replace(/ع$/, "ه")).options.find(({ kind }) => kind);
    return spoken?.isKnown && spoken.cost <= COMMON_WITH_SUFFIX ? prefer(choice, spoken) : undefined;
  };
