// کی spells both "when" and the spoken "who".
import type { Choice } from "../choice.ts";
import { KEEP } from "../readings.ts";
import { isA } from "../word-classes.ts";
import {
  asWritten,
  bestOf,
  firstWordOf,
  isVerb,
  type Rule,
  readAs,
  stemOf,
  wordsFrom,
} from "./neighbours.ts";

/** How many words after کی its verb may be. */
const VERB_REACH = 2;

/** The person of the verb that soon follows, from 1 to 6, or nothing. */
const personAfter = (line: readonly Choice[], at: number): string =>
  bestOf(wordsFrom(line, at + 1, 1, VERB_REACH).find(isVerb))?.verb?.ending.person ?? "";

/** It is "when" after تا, before what starts or ends, and before a verb that has another subject. */
export const when: Rule = (choice, line, at) => {
  if (choice.token.text !== "کی") return undefined;
  const [before, next] = [firstWordOf(line[at - 1]), line[at + 1]];
  if (before === "تا") return asWritten(choice);
  if (before === "هر" || isA("preposition", before)) return undefined;
  const hasSubject =
    isVerb(next) && /[1245]/.test(personAfter(line, at)) && !/^(?:هست|بود)$/.test(stemOf(next));
  const isEvent = isA("event", firstWordOf(next)) && stemOf(line[at + 2]) === "شد";
  return hasSubject || isEvent ? asWritten(choice) : undefined;
};

/** It is "who" after most prepositions, after an object, and before "is" or "says". */
export const who: Rule = (choice, line, at) => {
  if (choice.token.text !== "کی") return undefined;
  const before = bestOf(line[at - 1])?.text ?? "";
  if (before === "هر") return readAs(choice, "کس");
  if (bestOf(choice)!.label !== KEEP || before === "تا") return undefined;
  // The next word may say to whom: کی بهت گفت.
  const isTold = /^به ./.test(bestOf(line[at + 1])?.text ?? "") && personAfter(line, at) === "3";
  const next = line[at + (isTold ? 2 : 1)];
  const isWho =
    /^(?:به|با|مال|برای|پیش|دنبال|جای)$/.test(before) ||
    (before === "از" && isA("done-from", stemOf(next))) ||
    (/(?:^| )را$/.test(before) && personAfter(line, at) === "3") ||
    /^(?:اینجاست|آنجاست)$/.test(firstWordOf(next)) ||
    stemOf(next) === "هست" ||
    (/^(?:گفت|گفته|دانست)$/.test(stemOf(next)) && !/[1245]/.test(personAfter(line, at)));
  return isWho ? readAs(choice, "چه کسی") : undefined;
};
