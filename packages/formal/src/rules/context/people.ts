// Speech has one pronoun for people and things, and formal Farsi has او and آن.
import type { Choice } from "../choice.ts";
import { isA } from "../word-classes.ts";
import {
  bestOf,
  firstWordOf,
  isPause,
  isVerb,
  opensNoun,
  type Rule,
  readAs,
  reworded,
  stemOf,
  wordsFrom,
} from "./neighbours.ts";

/** How many tokens away a subject's verb may be, and an object's. */
const VERB_REACH = 8;
const OBJECT_REACH = 2;

/** Whether the clause from `start` on has a verb in the third person singular that tells of a person. */
function tellsOfPerson(line: readonly Choice[], start: number): boolean {
  for (let at = start; at < start + VERB_REACH && line[at]?.token.isWord; at++) {
    const { verb, stem } = bestOf(line[at])!;
    if (at > start && isA("conjunction", stem)) return false;
    // داره before a verb only makes it progressive.
    if (!verb || (stem === "داشت" && at === start)) continue;
    const isSingular = verb.ending.person === "3" || verb.ending.person === "participle";
    return isSingular && (isA("of-people", stem) || isA("of-people-with", firstWordOf(line[at - 1])));
  }
  return false;
}

/** Whether the words from `start` on say who someone is, as in زن من است and پسر خوبی است. */
function namesPerson(line: readonly Choice[], start: number): boolean {
  const [first = "", second = ""] = wordsFrom(line, start, 1, 2).map((word) => bestOf(word)?.text);
  if (first === "کیست" || (first === "چند" && second.startsWith("سالش"))) return true;
  return isA("person", first) && /^(?:من است|توست|ماست|شماست|.+ی است)$/.test(second);
}

/** اون is او where it stands alone for someone who thinks, speaks or is spoken to. */
export const person: Rule = (choice, line, at) => {
  if (!choice.token.text.startsWith("اون") || !/^آن(?: هم)?$/.test(bestOf(choice)!.text)) return undefined;
  const next = line[at + 1];
  const { verb } = bestOf(next) ?? {};
  if (isA("preposition", firstWordOf(line[at - 1])))
    return (isVerb(next) && isA("said-to", stemOf(next))) || isA("done-with", firstWordOf(next))
      ? reworded(choice, "آن", "او")
      : undefined;
  const opensVerb = isA("of-people-with", bestOf(next)?.text ?? "") && bestOf(line[at + 2])?.verb;
  const isPronoun =
    verb || opensVerb || choice.token.text !== "اون" || isA("after-pronoun", firstWordOf(next));
  return (isPronoun && tellsOfPerson(line, at + 1)) || namesPerson(line, at + 1)
    ? reworded(choice, "آن", "او")
    : undefined;
};

/** اون before a noun is no subject, and so is آن, if the verb is not "he" or "she": اون کلیدو بده. */
export const determiner: Rule = (choice, line, at) => {
  if (choice.token.text !== "اون" || bestOf(choice)!.text !== "او") return undefined;
  if (!opensNoun(line[at + 1]) || !(isPause(line[at - 1]) || isVerb(line[at - 1]))) return undefined;
  const rest = wordsFrom(line, at + 1, 1, OBJECT_REACH + 1);
  const end = rest.find(
    (word) => bestOf(word)?.verb || /ست$/.test(bestOf(word)?.text ?? "") || isA("conjunction", stemOf(word)),
  );
  return /^(?:[12456]|command)$/.test(bestOf(end)?.verb?.ending.person ?? "")
    ? readAs(choice, "آن")
    : undefined;
};

/** اونو is او را before a verb that is done to people. */
export const personAsObject: Rule = (choice, line, at) => {
  if (!choice.token.text.startsWith("اون")) return undefined;
  const { text } = bestOf(choice)!;
  const isApart = text === "آن" && bestOf(line[at + 1])?.text === "را";
  if (text !== "آن را" && !isApart) return undefined;
  const after = wordsFrom(line, at + (isApart ? 2 : 1), 1, OBJECT_REACH);
  return after.some((word) => isA("done-to", stemOf(word))) ? reworded(choice, "آن", "او") : undefined;
};

/** منم is "I too" if it is the subject of the next verb, and not "it is I". */
export const meToo: Rule = (choice, line, at) => {
  if (choice.token.text !== "منم" || isA("conjunction", firstWordOf(line[at + 1]))) return undefined;
  const verb = bestOf(wordsFrom(line, at + 1, 1, VERB_REACH).find(isVerb))?.verb;
  return verb?.ending.person === "1" ? readAs(choice, "من هم") : undefined;
};

/** ازش is از او before what one asks of people, or feels about them. */
export const fromPerson: Rule = (choice, line, at) =>
  choice.token.text === "ازش" && isA("done-from", stemOf(line[at + 1])) ? readAs(choice, "از او") : undefined;
