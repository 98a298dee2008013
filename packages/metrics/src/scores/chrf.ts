import { corpusScore, sentenceScore } from "../corpus/score.ts";
import { MetricError } from "../errors.ts";
import type { Metric, References, Score } from "../metric.ts";
import { countCharacterPairs } from "../ngrams/character-pairs.ts";
import { COMPARABLE, COUNTS_PER_ORDER, IN_REFERENCE, MATCHED } from "../ngrams/counts.ts";
import { countWordPairs } from "../ngrams/word-pairs.ts";
import { between, flag, integer, readOptions } from "../options.ts";
import { tokenizerNamed } from "../text/tokenizers.ts";

export interface ChrfOptions {
  /** The longest character n-gram. Default: 6. */
  charOrder?: number;
  /** The longest word n-gram: 2 gives chrF++. Default: 0. */
  wordOrder?: number;
  /** How many times recall outweighs precision. Default: 2. */
  beta?: number;
  lowercase?: boolean;
  /** Keep white space in character n-grams. */
  whitespace?: boolean;
  /** Average an F-score for each order, as NLTK and Moses do, rather than skip orders with no n-grams. */
  epsSmoothing?: boolean;
}

const EPSILON = 1e-16;

/** Writes three statistics for each order: n-grams in the hypotheses, in the references, and in both. */
function writeStatistics(counts: Int32Array, into: Float64Array, at: number): void {
  for (let i = 0; i < counts.length; i += COUNTS_PER_ORDER) {
    // sacreBLEU does not charge a hypothesis for an order that its reference is too short to have.
    into[at++] = counts[i + COMPARABLE]!;
    into[at++] = counts[i + IN_REFERENCE]!;
    into[at++] = counts[i + MATCHED]!;
  }
}

function fScore(statistics: Float64Array, beta: number, epsSmoothing: boolean): number {
  const weight = beta ** 2;
  const harmonic = (precision: number, recall: number, otherwise: number): number => {
    const divisor = weight * precision + recall;
    return divisor > 0 ? ((1 + weight) * precision * recall) / divisor : otherwise;
  };
  let smoothed = 0;
  let precisions = 0;
  let recalls = 0;
  let orders = 0;
  for (let i = 0; i < statistics.length; i += 3) {
    const precision = statistics[i] ? statistics[i + 2]! / statistics[i]! : EPSILON;
    const recall = statistics[i + 1] ? statistics[i + 2]! / statistics[i + 1]! : EPSILON;
    smoothed += harmonic(precision, recall, EPSILON);
    if (!statistics[i] || !statistics[i + 1]) continue;
    precisions += precision;
    recalls += recall;
    orders++;
  }
  if (epsSmoothing) return (100 * smoothed) / (statistics.length / 3);
  return orders ? 100 * harmonic(precisions / orders, recalls / orders, 0) : 0;
}

/**
 * chrF as a metric, for streaming, categories and resampling.
 *
 * @example
 * new Accumulator(chrfMetric({ wordOrder: 2 }));
 */
export function chrfMetric(options: ChrfOptions = {}): Metric {
  const { charOrder, wordOrder, beta, lowercase, whitespace, epsSmoothing } = readOptions(options, {
    charOrder: integer(0, 32, 6),
    wordOrder: integer(0, 32, 0),
    beta: between(0, 1000, 2),
    lowercase: flag(false),
    whitespace: flag(false),
    epsSmoothing: flag(false),
  });
  const width = 3 * (charOrder + wordOrder);
  if (width === 0) throw new MetricError("INVALID_OPTION", "charOrder and wordOrder cannot both be 0.");
  const tokenizer = tokenizerNamed("chrf++");
  const rival = new Float64Array(width);
  const score = (statistics: Float64Array) => fScore(statistics, beta, epsSmoothing);
  const charCounts = new Int32Array(COUNTS_PER_ORDER * charOrder);
  const wordCounts = new Int32Array(COUNTS_PER_ORDER * wordOrder);
  const measurePairs = (texts: readonly string[], statistics: Float64Array): void => {
    const cased = lowercase ? texts.map((text) => text.toLowerCase()) : texts;
    if (charOrder > 0) countCharacterPairs(cased, whitespace, charCounts);
    if (wordOrder > 0) countWordPairs(cased, tokenizer, wordCounts);
    writeStatistics(charCounts, statistics, 0);
    writeStatistics(wordCounts, statistics, 3 * charOrder);
  };
  return {
    name: `chrF${beta}${"+".repeat(wordOrder)}`,
    higherIsBetter: true,
    settings: {
      case: lowercase ? "lc" : "mixed",
      eff: !epsSmoothing,
      nc: charOrder,
      nw: wordOrder,
      space: whitespace,
    },
    width,
    score,
    measurePairs,
    measure(texts, statistics) {
      // The reference that scores best counts; the first of them, on a tie.
      for (let reference = 1; reference < texts.length; reference++) {
        measurePairs([texts[0]!, texts[reference]!], reference === 1 ? statistics : rival);
        if (reference > 1 && score(rival) > score(statistics)) statistics.set(rival);
      }
    },
  };
}

/**
 * Corpus chrF, from 0 to 100; chrF++ with `wordOrder: 2`.
 *
 * @example
 * chrf(["the cat sat"], [["the cat sat", "a cat sat"]], { wordOrder: 2 }).score; // 100
 */
export function chrf(
  hypotheses: readonly string[],
  references: readonly References[],
  options?: ChrfOptions,
): Score {
  return corpusScore(chrfMetric(options), hypotheses, references);
}

/**
 * The chrF of one sentence.
 *
 * @example
 * sentenceChrf("the cat sat", "the cat sat").score; // 100
 */
export function sentenceChrf(hypothesis: string, references: References, options?: ChrfOptions): Score {
  return sentenceScore(chrfMetric(options), hypothesis, references);
}
