import { checkOptions, is, type Language } from "@dabira/core/internal";
import { CandidateSearch } from "./candidates.ts";
import { choose } from "./choose.ts";
import { skeletonOf } from "./skeleton.ts";
import { UNITS, type Unit, unitsOf } from "./units.ts";

export interface AlignOptions {
  /** Default: `"line"`. */
  unit?: (typeof UNITS)[number];
  /** The most consonants by which a pair may differ. Default: 2, or a fifth of a longer text's. */
  maxDistance?: number;
  /** Default: 0.5. */
  minConfidence?: number;
}

export interface EditionPair {
  tg: string;
  fa: string;
  /** From 0 to 1: how sure it is that the two are the same place in the work. */
  confidence: number;
  /** The edit distance between their skeletons. */
  distance: number;
  /** Where each starts in its edition, from 1. */
  tgLine: number;
  faLine: number;
}

export interface EditionAlignment {
  /** In the order of the Tajik edition. */
  pairs: EditionPair[];
  /** Every line or sentence that is in no pair. */
  unpaired: Record<Language, Unit[]>;
}

/** Units with no consonant, such as page numbers, are set aside, so that they do not part neighbours. */
function prepare(all: Unit[], language: Language): { all: Unit[]; units: Unit[]; skeletons: string[] } {
  const skeletons = all.map(({ text }) => skeletonOf(text, language));
  return { all, units: all.filter((_, at) => skeletons[at]), skeletons: skeletons.filter(Boolean) };
}

/**
 * Pairs the lines or sentences of two editions by their consonants and their neighbours. The editions, each a
 * text or its lines, may differ in wording, order and length.
 *
 * @example
 * const { pairs, unpaired } = alignEditions(tajikText, farsiText, { unit: "sentence" });
 */
export function alignEditions(
  tajik: string | readonly string[],
  farsi: string | readonly string[],
  options: AlignOptions = {},
): EditionAlignment {
  checkOptions(options, { unit: is.oneOf(UNITS), maxDistance: is.whole(0), minConfidence: is.between(0, 1) });
  const { unit = "line", maxDistance, minConfidence = 0.5 } = options;
  const tg = prepare(unitsOf(tajik, unit, "Tajik"), "tg");
  const fa = prepare(unitsOf(farsi, unit, "Farsi"), "fa");

  // Any two short skeletons are a few edits apart, so a third of the length is the limit whatever is asked.
  const allowance = (length: number) => Math.min(maxDistance ?? Math.max(2, length / 5), length / 3);
  const search = new CandidateSearch(tg.skeletons, fa.skeletons, allowance);
  const best = () => choose(search.found.flat(), { tg: tg.units.length, fa: fa.units.length });
  search.findEqual();
  const first = best();
  search.findSimilar(first.taken, first.matches);

  const paired = new Set<Unit>();
  const take = (units: Unit[]): string => {
    for (const taken of units) paired.add(taken);
    return units.map(({ text }) => text).join(" ");
  };
  const pairs = best()
    .matches.filter(({ confidence }) => confidence >= minConfidence)
    .sort((a, b) => a.tg - b.tg)
    .map((match) => ({
      tg: take(tg.units.slice(match.tg, match.tgEnd)),
      fa: take(fa.units.slice(match.fa, match.faEnd)),
      confidence: match.confidence,
      distance: match.distance,
      tgLine: tg.units[match.tg]!.line,
      faLine: fa.units[match.fa]!.line,
    }));
  const left = (units: Unit[]) => units.filter((other) => !paired.has(other));
  return { pairs, unpaired: { tg: left(tg.all), fa: left(fa.all) } };
}
