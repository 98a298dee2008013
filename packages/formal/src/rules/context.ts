// Rules that overrule the network where a word's neighbours settle its reading, and it has seen too few such lines.
import { parseTable } from "@dabira/core/internal";
import type { Choice } from "./choice.ts";
import { type FormalReading, KEEP } from "./readings.ts";
import { listOf } from "./spelling.ts";
import realWords from "./tables/real-words.tsv";
import wordClasses from "./tables/word-classes.tsv";
import { isFiniteVerb } from "./verbs.ts";

const setsOf = (table: string) =>
  new Map(parseTable(table).map(([key, words]) => [key, new Set(listOf(words))]));
const CLASSES = setsOf(wordClasses);
const CUES = setsOf(realWords);
/** How many tokens away a cue, or a subject's verb, may be. */
const CUE_REACH = 3;
const VERB_REACH = 8;

const bestOf = (choice: Choice | undefined): FormalReading | undefined => choice?.readings[0]?.reading;
/** A reading may be several words, as به من is. */
const firstWordOf = (choice: Choice | undefined): string => bestOf(choice)?.text.split(" ")[0] ?? "";
const stemOf = (choice: Choice | undefined): string => bestOf(choice)?.stem ?? "";
const isA = (name: string, word: string): boolean => CLASSES.get(name)!.has(word);

/** Gives a word's choice again with another reading first, or nothing if the rule does not apply. */
type Rule = (choice: Choice, line: readonly Choice[], at: number) => Choice | undefined;

/** The reading changes places with the first, and takes its confidence. */
function prefer({ token, readings }: Choice, reading: FormalReading): Choice {
  const others = readings.map((one) => one.reading).filter(({ text }) => text !== reading.text);
  const isNew = others.length === readings.length;
  const order = [reading, ...others.slice(isNew ? 1 : 0)];
  return {
    token,
    readings: order.map((one, at) => ({ reading: one, confidence: readings[at]!.confidence })),
  };
}

const reworded = (choice: Choice, from: string, to: string): Choice =>
  prefer(choice, { ...bestOf(choice)!, text: bestOf(choice)!.text.replace(from, to) });

const labelled = ({ readings }: Choice, label: string): FormalReading | undefined =>
  readings.find(({ reading }) => reading.label === label)?.reading;

/** تام is a name, and not تا with a possessive. */
const realWord: Rule = (choice, line, at) => {
  const cues = CUES.get(choice.token.text);
  const kept = cues && labelled(choice, KEEP);
  if (!kept) return undefined;
  const near = line.slice(Math.max(0, at - CUE_REACH), at + CUE_REACH + 1);
  const isReal =
    cues.size === 0 || isA("numeral", firstWordOf(line[at - 1])) || near.some((one) => cues.has(stemOf(one)));
  return isReal ? { token: choice.token, readings: [{ reading: kept, confidence: 1 }] } : undefined;
};

/** After another preposition, تو and توی are the noun داخل: از در would be "by the door". */
const inside: Rule = (choice, line, at) => {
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
const person: Rule = (choice, line, at) => {
  if (!choice.token.text.startsWith("اون") || !/^آن(?: هم)?$/.test(bestOf(choice)!.text)) return undefined;
  const next = line[at + 1];
  const { verb } = bestOf(next) ?? {};
  if (isA("preposition", firstWordOf(line[at - 1])))
    return verb && isFiniteVerb(verb) && isA("said-to", stemOf(next))
      ? reworded(choice, "آن", "او")
      : undefined;
  const opensVerb = isA("of-people-with", bestOf(next)?.text ?? "") && bestOf(line[at + 2])?.verb;
  const isPronoun =
    verb || opensVerb || choice.token.text !== "اون" || isA("after-pronoun", firstWordOf(next));
  return isPronoun && tellsOfPerson(line, at + 1) ? reworded(choice, "آن", "او") : undefined;
};

/** An unknown word that parts into a word and a finite verb is no name. */
const missingSpace: Rule = (choice) => {
  const split = labelled(choice, "split");
  const isSure = split?.verb && isFiniteVerb(split.verb) && choice.token.text.length > 5;
  return isSure && !bestOf(choice)!.isKnown ? prefer(choice, split) : undefined;
};

/** The network's choices for a line, with those changed that a rule is surer of. */
export function withContext(line: readonly Choice[]): Choice[] {
  return line.map((choice, at) => {
    if (choice.readings.length === 0) return choice;
    for (const rule of [realWord, inside, person, missingSpace]) {
      const changed = rule(choice, line, at);
      if (changed) return changed;
    }
    return choice;
  });
}

const PARTICIPLE = /^(?:بر|در)?(?:نی(?=[اف])|ن(?!وشت|شست))?(.+)ه$/;

/** Speech ends a sentence with رفته for رفته است. So do headlines, so this is for colloquial lines alone. */
export function withPerfects(line: readonly Choice[]): Choice[] {
  return line.map((choice, at) => {
    const reading = bestOf(choice);
    const next = line[at + 1]?.token.text ?? ".";
    if (!reading || !line[at - 1]?.token.isWord || !/^[.!?؟]/.test(next)) return choice;
    const stem = PARTICIPLE.exec(reading.text)?.[1] ?? "";
    const isPerfect = [stem, stem.replace(/^ا/, "آ"), reading.text.replace(/ه$/, "")].some((one) =>
      isA("perfect", one),
    );
    return isPerfect && reading.text.endsWith("ه") && reading.verb?.ending.tense !== "present"
      ? prefer(choice, { ...reading, text: `${reading.text} است`, label: "perfect", kind: "verb" })
      : choice;
  });
}
