import { type Language, LETTERS, writeDigits } from "@dabira/core/internal";
import { alignLetters, COSTLY, lettersOf } from "@dabira/rules/internal";

/** About the letters of a short word. */
const SLACK = 3;
const HAS_LETTER = { fa: new RegExp(`[${LETTERS.fa}]`), tg: new RegExp(`[${LETTERS.tg}]`) };

export const hasLetters = (text: string, language: Language): boolean => HAS_LETTER[language].test(text);

const numbersOf = (text: string): string[] => writeDigits(text, "ascii").match(/\d+/g) ?? [];

/** The source's numbers and masks are put back in its own order, which is wrong if the reply has moved them. */
function movesNumbers(source: string, reply: string): boolean {
  const [given, found] = [numbersOf(source), numbersOf(reply)];
  return String(given) !== String(found) && String(given.toSorted()) === String(found.toSorted());
}

function spellsAlike(tg: string, fa: string): boolean {
  const steps = alignLetters(tg, fa).steps.filter((step) => step.tg !== " " && step.fa !== " ");
  const odd = steps.filter((step) => step.cost >= COSTLY);
  const surplus = odd.reduce((sum, step) => sum + step.tg.length - step.fa.length, 0);
  return Math.abs(surplus) <= SLACK && odd.length <= 1 + steps.length / 4;
}

/** How many of a text's pairs of neighbouring letters the reply lacks. */
const lostPairs = (text: string, reply: string): number =>
  [...text.slice(1)].filter((letter, index) => !reply.includes(text[index] + letter)).length;

/** Formal Farsi changes endings and some words, but keeps most of the letters and seldom gets shorter. */
function saysAlike(source: string, reply: string): boolean {
  const shortfall = source.length - reply.length;
  const isGone = (word: string) => word.length > 4 && lostPairs(word, reply) > (word.length - 1) / 2;
  if (shortfall >= SLACK && source.split(" ").some(isGone)) return false;
  return shortfall <= SLACK + source.length / 5 && lostPairs(source, reply) <= 2 * SLACK + source.length / 3;
}

/** Whether a reply is this source in another form, and not a part of it, a translation or a chat about it. */
export function isFaithful(source: string, reply: string, from: Language, to: Language): boolean {
  if (reply.length > 2 * source.length + 20 || !hasLetters(reply, to)) return false;
  if (movesNumbers(source, reply)) return false;
  const [given, found] = [lettersOf(source, from), lettersOf(reply, to)];
  if (from === to) return saysAlike(given, found);
  return !hasLetters(reply, from) && (to === "fa" ? spellsAlike(given, found) : spellsAlike(found, given));
}
