// What the rules of context share: looking at a word's neighbours, and changing its choice.
import type { Choice } from "../choice.ts";
import { type FormalReading, KEEP } from "../readings.ts";
import { isFiniteVerb } from "../verbs.ts";
import { isA } from "../word-classes.ts";

/** Gives a word's choice again with another reading first, or nothing if the rule does not apply. */
export type Rule = (choice: Choice, line: readonly Choice[], at: number) => Choice | undefined;

/** Each word gets the answer of the first rule that has one. */
export function applyRules(rules: readonly Rule[], line: readonly Choice[]): Choice[] {
  return line.map((choice, at) => {
    if (choice.readings.length === 0) return choice;
    for (const rule of rules) {
      const changed = rule(choice, line, at);
      if (changed) return changed;
    }
    return choice;
  });
}

export const bestOf = (choice: Choice | undefined): FormalReading | undefined => choice?.readings[0]?.reading;
/** A reading may be several words, as به من is. */
export const firstWordOf = (choice: Choice | undefined): string =>
  bestOf(choice)?.text.split(" ", 1)[0] ?? "";
export const stemOf = (choice: Choice | undefined): string => bestOf(choice)?.stem ?? "";

export function isVerb(choice: Choice | undefined): boolean {
  const verb = bestOf(choice)?.verb;
  return verb !== undefined && isFiniteVerb(verb);
}

/** Whether this is a stop, a comma or the line's edge. */
export const isPause = (choice: Choice | undefined): boolean =>
  !choice || /^[.!?؟…،,؛:]/.test(choice.token.text);

/** Whether this can be the noun after a preposition. */
export function opensNoun(choice: Choice | undefined): boolean {
  const word = firstWordOf(choice);
  if (isPause(choice) || isVerb(choice) || /^(?:را|هم)$/.test(word)) return false;
  return !isA("conjunction", word) && !isA("preposition", word);
}

/** The choices from `at` on, going by `step`, as far as the next pause and at most `reach` of them. */
export function wordsFrom(line: readonly Choice[], at: number, step: 1 | -1, reach: number): Choice[] {
  const words: Choice[] = [];
  for (let next = at; words.length < reach && !isPause(line[next]); next += step) words.push(line[next]!);
  return words;
}

export const labelled = ({ readings }: Choice, label: string): FormalReading | undefined =>
  readings.find(({ reading }) => reading.label === label)?.reading;

/** The reading changes places with the first, and takes its confidence. */
export function prefer({ token, readings }: Choice, reading: FormalReading): Choice {
  const others = readings.map((one) => one.reading).filter(({ text }) => text !== reading.text);
  const isNew = others.length === readings.length;
  const order = [reading, ...others.slice(isNew ? 1 : 0)];
  return {
    token,
    readings: order.map((one, at) => ({ reading: one, confidence: readings[at]!.confidence })),
  };
}

/** Puts first the likeliest reading that passes a test, if there is one. */
export function preferWhere(choice: Choice, test: (reading: FormalReading) => boolean): Choice | undefined {
  const found = choice.readings.find(({ reading }) => test(reading));
  return found && prefer(choice, found.reading);
}

export const asWritten = (choice: Choice): Choice | undefined =>
  preferWhere(choice, ({ label }) => label === KEEP);

export const readAs = (choice: Choice, formal: string): Choice | undefined =>
  preferWhere(choice, ({ text }) => text === formal);

export const reworded = (choice: Choice, from: string | RegExp, to: string): Choice =>
  prefer(choice, { ...bestOf(choice)!, text: bestOf(choice)!.text.replace(from, to) });
