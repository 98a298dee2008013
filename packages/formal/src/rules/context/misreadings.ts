// Suffixes that the network sees where there are none, or takes for others.
import type { Choice } from "../choice.ts";
import { KEEP } from "../readings.ts";
import realWords from "../tables/real-words.tsv";
import { isA, setsOf } from "../word-classes.ts";
import {
  asWritten,
  bestOf,
  firstWordOf,
  labelled,
  opensNoun,
  preferWhere,
  type Rule,
  readAs,
  stemOf,
  wordsFrom,
} from "./neighbours.ts";

const CUES = setsOf(realWords);
/** How many tokens away a cue may be. */
const CUE_REACH = 3;
const CLAUSE_REACH = 5;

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

const isSurelyObject = (choice: Choice | undefined): boolean =>
  /(?:^| )را$/.test(bestOf(choice)?.text ?? "") &&
  (choice!.token.text === "رو" || (bestOf(choice)!.suffixes.length > 1 && !labelled(choice!, KEEP)?.isKnown));

/** را does not come twice, so گلو in گلو رو is not گل را. */
export const oneObject: Rule = (choice, line, at) =>
  bestOf(choice)!.changes.at(-1) === "object" && firstWordOf(line[at + 1]) === "را" && !isSurelyObject(choice)
    ? asWritten(choice)
    : undefined;

/** And after a word that can only be an object, رو is "on": اسمشو رو سنگ کندن. */
export const afterObject: Rule = (choice, line, at) =>
  choice.token.text === "رو" && isSurelyObject(line[at - 1]) && opensNoun(line[at + 1])
    ? readAs(choice, "روی")
    : undefined;

/** Outside a که clause, "is" does not come before را, so the ه of کتابه رو is the article. */
export const article: Rule = (choice, line, at) =>
  bestOf(choice)!.label === "is" &&
  firstWordOf(line[at + 1]) === "را" &&
  !wordsFrom(line, at - 1, -1, CLAUSE_REACH).some((word) => firstWordOf(word) === "که")
    ? preferWhere(choice, ({ label }) => label === "the")
    : undefined;

/** A verb with its object is no noun with an owner: کردش is not کرده‌اش, nor خریدیش خریدی‌اش. */
export const wholeVerb: Rule = (choice) =>
  /^owner(?:-e)?$/.test(bestOf(choice)!.label) &&
  choice.token.text.endsWith("ش") &&
  labelled(choice, KEEP)?.verb?.stem.tense === "past"
    ? asWritten(choice)
    : undefined;

/** بده is the command "give", unless something before it asks for the subjunctive. */
export const command: Rule = (choice, line, at) => {
  if (!/^[بن]ده$/.test(choice.token.text)) return undefined;
  const { label } = bestOf(choice)!;
  // بده بخورم is "give it for me to eat", and not "it is bad".
  if (
    label === "is" &&
    bestOf(line[at + 1])?.verb?.prefix === "ب" &&
    bestOf(line[at + 1])!.verb!.ending.person === "1"
  )
    return asWritten(choice);
  if (label !== "verb-3") return undefined;
  const before = wordsFrom(line, at - 1, -1, CLAUSE_REACH);
  // After a comma, what asks for it may lie in the clause before.
  if (/^[،,؛]/.test(line[at - before.length - 1]?.token.text ?? "")) return undefined;
  const isAsked = before.some((word) => bestOf(word)?.verb || isA("before-subjunctive", firstWordOf(word)));
  return isAsked || before.length === CLAUSE_REACH ? undefined : asWritten(choice);
};
