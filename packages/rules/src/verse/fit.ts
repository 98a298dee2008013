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

function follow(from: Prefix, weights: string): Prefix | undefined {
  let prefix: Prefix | undefined = from;
  for (let at = 0; prefix && at < weights.length; at++) {
    const weight = weights[at];
    if (weight === "u") prefix = prefix.short;
    else if (weight === "-") prefix = prefix.long;
    else if (weight === "=") prefix = prefix.long?.short;
  }
  return prefix;
}

/** For each metre of the tree that a half-line can be read in, the cheapest choice among its words' options. */
export function fitsOf(
  words: readonly (readonly Option[])[],
  tree: Prefix,
  most = MOST_COST,
): Map<Metre, Fit> {
  const fits = new Map<Metre, Fit>();
  let reached = new Map<Prefix, Said | undefined>([[tree, undefined]]);
  for (const options of words) {
    const further = new Map<Prefix, Said>();
    for (const [prefix, before] of reached) {
      for (const option of options) {
        for (const rhythm of option.rhythms) {
          const cost = (before?.cost ?? 0) + option.cost + rhythm.cost;
          const next = cost <= most && follow(prefix, rhythm.weights);
          if (next && cost < (further.get(next)?.cost ?? Infinity))
            further.set(next, { option, weights: rhythm.weights, cost, before });
        }
      }
    }
    if (further.size === 0) return fits;
    reached = further;
  }
  for (const [{ ends }, last] of reached) {
    for (const [metre, variation] of ends) {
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
