// Suffixes that the network sees where there are none, or takes for others.
import { KEEP } from "../readings.ts";
import realWords from "../tables/real-words.tsv";
import {
  asWritten,
  bestOf,
  firstWordOf,
  isA,
  isPause,
  labelled,
  preferWhere,
  type Rule,
  setsOf,
  stemOf,
  wordsFrom,
} from "./neighbours.ts";

const CUES = setsOf(realWords);
/** How many tokens away a cue may be. */
const CUE_REACH = 3;
const CLAUSE_REACH = 5;
/** Below this confidence, a final م on a noun is more often "my" than "too". */
const SURELY_TOO = 0.75;

/** تام is a name, and not تا with a possessive. */
export const realWord: Rule = (choice, line, at) => {
  const cues = CUES.get(choice.token.text);
  const kept = cues && labelled(choice, KEEP);
  if (!kept) return undefined;
  const near = line.slice(Math.max(0, at - CUE_REACH), at + CUE_REACH + 1);
  const isReal =
    cues.size === 0 || isA("numeral", firstWordOf(line[at - 1])) || near.some((one) => cues.has(stemOf(one)));
  return isReal ? { token: choice.token, readings: [{ reading: kept, confidence: 1 }] } : undefined;
};

/** را does not come twice, so گلو in گلو رو is not گل را. */
export const oneObject: Rule = (choice, line, at) =>
  bestOf(choice)!.changes.at(-1) === "object" && firstWordOf(line[at + 1]) === "را"
    ? asWritten(choice)
    : undefined;

/** A verb is not a participle that has lost its ه: کردش is not کرده‌اش. */
export const wholeVerb: Rule = (choice) =>
  bestOf(choice)!.label === "owner-e" &&
  choice.token.text.endsWith("ش") &&
  labelled(choice, KEEP)?.verb?.stem.tense === "past"
    ? asWritten(choice)
    : undefined;

/** گوشیم is "my phone", unless the network is sure of "the phone too". */
export const myOwn: Rule = (choice, line, at) => {
  const { reading, confidence } = choice.readings[0]!;
  if (reading.changes.at(-1) !== "too" || reading.kind !== "clitic") return undefined;
  const isOwned = reading.suffixes.some(({ slot }) => slot === "owner");
  if (isOwned || isA("takes-too", firstWordOf(choice))) return undefined;
  if (confidence >= SURELY_TOO && !isPause(line[at + 1])) return undefined;
  return preferWhere(choice, ({ label, changes }) => label === KEEP || changes.at(-1) === "owner");
};

/** بده is the command "give", unless something before it asks for the subjunctive. */
export const command: Rule = (choice, line, at) => {
  if (!/^[بن]ده$/.test(choice.token.text) || bestOf(choice)!.label !== "verb-3") return undefined;
  const before = wordsFrom(line, at - 1, -1, CLAUSE_REACH);
  // After a comma, what asks for it may lie in the clause before.
  if (/^[،,؛]/.test(line[at - before.length - 1]?.token.text ?? "")) return undefined;
  const isAsked = before.some((word) => bestOf(word)?.verb || isA("before-subjunctive", firstWordOf(word)));
  return isAsked || before.length === CLAUSE_REACH ? undefined : asWritten(choice);
};
