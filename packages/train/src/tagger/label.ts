import { type Language, otherLanguage, ZWNJ } from "@dabira/core/internal";
import {
  agreement,
  alignedWords,
  alignLetters,
  COSTLY,
  isContext,
  isLetter,
  LOOSE_GAP,
  MAX_ALIGNED_LETTERS,
  type Step,
  toSymbols,
} from "@dabira/rules/internal";
import type { Labelled } from "./labelled.ts";
import { standardizeFarsiLabels } from "./standard-labels.ts";
import type { Flag, Target } from "./target.ts";

export type { Labelled };

/** Below this share of sound words, the two sides are taken to be different texts. */
const LEAST_AGREEMENT = 0.6;
/** A row this short is a name or a headword: one wrong word makes it a translation. */
const SHORT_ROW = 3;
/** Many cheap edits can spell one word as another. This is the most that a step may cost on average. */
const MOST_MEAN_COST = 2.4;

/** The source as the aligner takes it, and the symbol that answers for each of its characters. */
function toLetters(symbols: readonly Labelled[]): { letters: string; owners: Labelled[] } {
  let letters = "";
  const owners: Labelled[] = [];
  symbols.forEach((entry, index) => {
    if (!isLetter(entry.symbol)) return;
    const before = symbols[index - 1];
    if (letters && before && !isLetter(before.symbol) && before.symbol !== ZWNJ) {
      letters += " ";
      owners.push(before);
    }
    letters += entry.symbol;
    owners.push(entry);
  });
  return { letters, owners };
}

function isSound(word: readonly Step[]): boolean {
  const total = word.reduce((sum, step) => sum + step.cost, 0);
  return word.every((step) => step.cost < COSTLY) && total <= MOST_MEAN_COST * Math.max(word.length, 2);
}

/**
 * Gives each source symbol the target letters that it stands for, or gives `undefined` for a false pair.
 * A target letter with no partner joins the letter before it, unless it opens a word.
 */
export function labelPair(segment: string, target: Target, to: Language): Labelled[] | undefined {
  const from = otherLanguage(to);
  const { text, marks } = toSymbols(segment, from);
  const symbols = Array.from(text, (symbol, at): Labelled => {
    return { symbol, mark: marks[at]!, label: isContext(symbol) ? undefined : "" };
  });
  const { letters, owners } = toLetters(symbols);
  if (!letters || Math.max(letters.length, target.letters.length) > MAX_ALIGNED_LETTERS) return undefined;
  const { steps } =
    to === "fa" ? alignLetters(letters, target.letters) : alignLetters(target.letters, letters);
  const words = alignedWords(steps);
  if (agreement(steps) < LEAST_AGREEMENT || (words.length <= SHORT_ROW && !words.every(isSound)))
    return undefined;

  const give = (entry: Labelled | undefined, output: string, flag: Flag): void => {
    if (entry?.label === undefined) return;
    if (entry.flag === undefined && (to === "tg" || entry.label.trim() === "")) entry.flag = flag;
    entry.label += output;
  };
  const doubted = new Set<Labelled | undefined>();
  let [read, written] = [0, 0];
  for (const word of words) {
    const first = read;
    let opening = true;
    for (const step of word) {
      const output = target.hyphens.has(written) && step[to] ? "-" : step[to];
      if (step[to] === " " || (step[from] === " " && to === "fa")) opening = true;
      // After a half-space too, letters that have no partner open what follows.
      if (to === "fa" && step[to] && target.flags[written]) opening = true;
      const owner = step[from] || (opening && read < owners.length) ? owners[read] : owners[read - 1];
      if (step[to]) give(owner, output, target.flags[written++]);
      if (step[from]) read++;
      if (step[from] && step[from] !== " " && step[to]) opening = false;
    }
    // The letter before a wrong word is doubted too: its ezafe belongs to another text.
    if (!isSound(word)) for (let at = first - 2; at <= read; at++) doubted.add(owners[at]);
    give(owners[read++], target.hyphens.has(written++) ? "-" : " ", undefined);
  }

  symbols.forEach((entry, at) => {
    const next = symbols[at + 1];
    // A half-space, which the aligner does not see, takes the space that the next letter opens with.
    if (entry.symbol === ZWNJ && next?.label?.match(/^[ -]/))
      [entry.label, next.label] = [next.label[0], next.label.slice(1)];
    if (entry.symbol === ZWNJ && doubted.has(next)) doubted.add(entry);
    // Gaps write no letters, and a loose space is never closed.
    const closes = entry.symbol === LOOSE_GAP && to === "tg" && entry.label === "";
    if (!isLetter(entry.symbol) && (closes || !/^[ -]?$/.test(entry.label ?? "")))
      doubted.add(entry).add(next);
  });
  for (const entry of doubted) if (entry) entry.label = entry.flag = undefined;
  if (to === "fa") standardizeFarsiLabels(text, symbols);
  return symbols;
}
