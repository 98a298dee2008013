import { segmentTexts } from "../corpus/check.ts";
import { corpusScore } from "../corpus/score.ts";
import type { Metric, References, Score } from "../metric.ts";
import { flag, oneOf, readOptions } from "../options.ts";
import { levenshtein } from "../text/levenshtein.ts";
import { codePoints, lengthOf, type Sequences } from "../text/sequences.ts";
import { tokenizerNamed } from "../text/tokenizers.ts";
import { words } from "../text/words.ts";

export interface EditDistanceOptions {
  lowercase?: boolean;
}

export interface ErrorRateOptions extends EditDistanceOptions {
  /** `corpus` (the default) divides all edits by all reference lengths; `segment` averages each segment's rate. */
  average?: "corpus" | "segment";
}

/** Edit distance is quadratic: unrelated texts this long take seconds. */
export const MAX_EDIT_LENGTH = 100_000;

/** Edits for each unit of length. Against nothing, any edit counts as 1, as in sacreBLEU's TER. */
export function editRate(edits: number, length: number): number {
  return length > 0 ? edits / length : Math.min(edits, 1);
}

const inCharacters = (texts: readonly string[]): Sequences => codePoints(texts, true);
const inWords = (texts: readonly string[]): Sequences => words(texts, tokenizerNamed("none"));

/** `per` is what the edits are divided by. The reference that needs the fewest counts; the first, on a tie. */
function editMetric(
  name: string,
  split: (texts: readonly string[]) => Sequences,
  lowercase: boolean,
  per: "corpus" | "segment" | "count",
): Metric {
  return {
    name,
    higherIsBetter: false,
    settings: { case: lowercase ? "lc" : "mixed", ...(per !== "count" && { avg: per }) },
    width: 2,
    maxLength: MAX_EDIT_LENGTH,
    score: (statistics) => editRate(statistics[0]!, statistics[1]!),
    measure(texts, statistics) {
      const sequences = split(lowercase ? texts.map((text) => text.toLowerCase()) : texts);
      let edits = Number.POSITIVE_INFINITY;
      let length = 0;
      for (let reference = 1; reference < texts.length; reference++) {
        const distance = levenshtein(sequences, reference);
        if (distance >= edits) continue;
        edits = distance;
        length = lengthOf(sequences, reference);
      }
      statistics[0] = per === "segment" ? editRate(edits, length) : edits;
      statistics[1] = per === "corpus" ? length : 1;
    },
  };
}

function rateMetric(name: string, split: typeof inWords, options: ErrorRateOptions): Metric {
  const rules = { lowercase: flag(false), average: oneOf("corpus", "segment") };
  const { lowercase, average } = readOptions(options, rules);
  return editMetric(name, split, lowercase, average);
}

/**
 * The Levenshtein distance between two texts, in code points.
 *
 * @example
 * editDistance("kitten", "sitting"); // 3
 */
export function editDistance(hypothesis: string, reference: string): number {
  return levenshtein(inCharacters(segmentTexts(hypothesis, [reference], 0, MAX_EDIT_LENGTH)), 1);
}

/**
 * {@link meanEditDistance} as a metric.
 *
 * @example
 * new Accumulator(meanEditDistanceMetric());
 */
export function meanEditDistanceMetric(options: EditDistanceOptions = {}): Metric {
  const { lowercase } = readOptions(options, { lowercase: flag(false) });
  return editMetric("Mean edit distance", inCharacters, lowercase, "count");
}

/**
 * Character edits for each *segment*. The ParsTranslit paper calls this CER; see also {@link normalizedCer}.
 *
 * @example
 * meanEditDistance(["abcd", "ab"], ["abxy", "ab"]).score; // 1
 */
export function meanEditDistance(
  hypotheses: readonly string[],
  references: readonly References[],
  options?: EditDistanceOptions,
): Score {
  return corpusScore(meanEditDistanceMetric(options), hypotheses, references);
}

/**
 * {@link normalizedCer} as a metric.
 *
 * @example
 * new Accumulator(normalizedCerMetric({ average: "segment" }));
 */
export function normalizedCerMetric(options: ErrorRateOptions = {}): Metric {
  return rateMetric("Normalized CER", inCharacters, options);
}

/**
 * Character edits for each *character of the reference*, as a fraction. White space counts.
 *
 * @example
 * normalizedCer(["abcd"], ["abxy"]).score; // 0.5
 */
export function normalizedCer(
  hypotheses: readonly string[],
  references: readonly References[],
  options?: ErrorRateOptions,
): Score {
  return corpusScore(normalizedCerMetric(options), hypotheses, references);
}

/**
 * {@link wer} as a metric.
 *
 * @example
 * new Accumulator(werMetric());
 */
export function werMetric(options: ErrorRateOptions = {}): Metric {
  return rateMetric("WER", inWords, options);
}

/**
 * Word edits for each word of the reference, as a fraction. Words are split at white space.
 *
 * @example
 * wer(["a b c d"], ["a b c x"]).score; // 0.25
 */
export function wer(
  hypotheses: readonly string[],
  references: readonly References[],
  options?: ErrorRateOptions,
): Score {
  return corpusScore(werMetric(options), hypotheses, references);
}
