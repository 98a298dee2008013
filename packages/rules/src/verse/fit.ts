import type { Metre, Prefix } from "./metres.ts";
import type { Rhythm } from "./syllables.ts";

/** One reading of a word. */
export interface Option {
  text: string;
  cost: number;
  rhythms: readonly Rhythm[];
}

/** A word as a line has it, and the words before it. */
export interface Said {
  option: Option;
  weights: string;
  /** Of the line so far. */
  cost: number;
  before: Said | undefined;
}

/** The likeliest way to read a half-line in a metre. */
export interface Fit {
  cost: number;
  last: Said;
}

/** A reading that is less likely than this, against the engine's own, would be a forced one. */
export const MOST_COST = 11;

const [SHORT, LONG, OVERLONG] = ["u", "-", "="].map((weight) => weight.charCodeAt(0));

function follow(from: Prefix, weights: string): Prefix | undefined {
  let prefix: Prefix | undefined = from;
  for (let at = 0; prefix && at < weights.length; at++) {
    const weight = weights.charCodeAt(at);
    if (weight === SHORT) prefix = prefix.short;
    else if (weight === LONG) prefix = prefix.long;
    else if (weight === OVERLONG) prefix = prefix.long?.short;
  }
  return prefix;
}

/** The cheapest way that some words have to a row of syllables. */
interface Step {
  prefix: Prefix;
  last: Said | undefined;
}

/** Where these steps lead with one more word. They are few, so a list is quicker than a map. */
function stepsAfter(steps: readonly Step[], options: readonly Option[], most: number): Step[] {
  const further: Step[] = [];
  for (const { prefix, last: before } of steps) {
    for (const option of options) {
      for (const { weights, cost: own } of option.rhythms) {
        const cost = (before?.cost ?? 0) + option.cost + own;
        const next = cost <= most ? follow(prefix, weights) : undefined;
        if (!next) continue;
        let at = 0;
        while (at < further.length && further[at]!.prefix !== next) at++;
        if (at === further.length || cost < further[at]!.last!.cost)
          further[at] = { prefix: next, last: { option, weights, cost, before } };
      }
    }
  }
  return further;
}

/** For each metre of the tree that a half-line can be read in, the cheapest choice among its words' options. */
export function fitsOf(
  words: readonly (readonly Option[])[],
  tree: Prefix,
  most = MOST_COST,
): Map<Metre, Fit> {
  const fits = new Map<Metre, Fit>();
  let steps: Step[] = [{ prefix: tree, last: undefined }];
  for (let at = 0; at < words.length && steps.length > 0; at++) steps = stepsAfter(steps, words[at]!, most);
  for (const { prefix, last } of steps) {
    for (const [metre, variation] of prefix.ends) {
      const cost = last!.cost + variation;
      if (cost <= (fits.get(metre)?.cost ?? most)) fits.set(metre, { cost, last: last! });
    }
  }
  return fits;
}

/** The words of a fit, in order. */
export function wordsIn({ last }: Fit): Said[] {
  const words: Said[] = [];
  for (let said: Said | undefined = last; said; said = said.before) words.push(said);
  return words.reverse();
}
