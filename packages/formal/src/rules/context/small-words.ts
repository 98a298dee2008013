// Pronouns and prepositions that have several readings.
import type { Choice } from "../choice.ts";
import { isFiniteVerb } from "../verbs.ts";
import {
  asWritten,
  bestOf,
  firstWordOf,
  isA,
  isPause,
  isVerb,
  opensNoun,
  prefer,
  preferWhere,
  type Rule,
  readAs,
  reworded,
  stemOf,
} from "./neighbours.ts";

/** How many tokens away a subject's verb may be. */
const VERB_REACH = 8;

/** After another preposition, تو and توی are the noun داخل: از در would be "by the door". */
export const inside: Rule = (choice, line, at) => {
  if (!/^تو(?:و|ی|ش|شون)?$/.test(choice.token.text) || !/^(?:از|به|تا|در)$/.test(firstWordOf(line[at - 1])))
    return undefined;
  const isPlace = isA("container", stemOf(line[at + 1]));
  const meant = choice.readings.find(
    ({ reading }, rank) => (rank === 0 || isPlace) && /^در(?: |$)/.test(reading.text),
  );
  return meant && reworded(prefer(choice, meant.reading), "در", "داخل");
};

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
  return isPronoun && tellsOfPerson(line, at + 1) ? reworded(choice, "آن", "او") : undefined;
};

/** کی is "when" after تا, and before a verb whose subject is "I" or "you". */
export const when: Rule = (choice, line, at) => {
  if (choice.token.text !== "کی") return undefined;
  const before = firstWordOf(line[at - 1]);
  const { verb, stem } = bestOf(line[at + 1]) ?? {};
  const hasSubject = verb && isFiniteVerb(verb) && /[1245]/.test(verb.ending.person);
  const isWhen = hasSubject && !/^(?:هست|بود)$/.test(stem!) && before !== "هر" && !isA("preposition", before);
  return isWhen || before === "تا" ? asWritten(choice) : undefined;
};

/** بهم is "together" in بهم ریخت. */
export const together: Rule = (choice, line, at) =>
  choice.token.text === "بهم" && isA("together", stemOf(line[at + 1]).replace(/ه$/, ""))
    ? readAs(choice, "به هم")
    : undefined;

/** جلو takes the ezafe only before a noun. */
export const ahead: Rule = (choice, line, at) =>
  choice.token.text === "جلو" && !opensNoun(line[at + 1]) ? asWritten(choice) : undefined;

/** را needs an object before it, and روی a noun after it. */
export const face: Rule = (choice, line, at) => {
  if (choice.token.text !== "رو" || !isPause(line[at - 1]) || bestOf(choice)!.text !== "را") return undefined;
  if (at > 0 && /^[،,…]|\.\./.test(line[at - 1]!.token.text)) return undefined;
  return opensNoun(line[at + 1]) ? preferWhere(choice, ({ text }) => text === "روی") : asWritten(choice);
};
