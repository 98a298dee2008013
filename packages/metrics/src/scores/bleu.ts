import { corpusScore, sentenceScore } from "../corpus/score.ts";
import { formatScore } from "../format.ts";
import type { Metric, References, Score } from "../metric.ts";
import { matchByTrie } from "../ngrams/by-trie.ts";
import { addTotals, COUNTS_PER_ORDER, IN_HYPOTHESIS, IN_REFERENCE, MATCHED } from "../ngrams/counts.ts";
import { countWordPairs } from "../ngrams/word-pairs.ts";
import { between, flag, integer, oneOf, readOptions } from "../options.ts";
import { lengthOf } from "../text/sequences.ts";
import { tokenizerNamed, unescapeXml } from "../text/tokenizers.ts";
import { trim, trimEnd } from "../text/white-space.ts";
import { words } from "../text/words.ts";

export interface BleuOptions {
  /** Default: `13a`, which splits off ASCII punctuation only. `intl` knows all of Unicode's, and `zh` is for Chinese. */
  tokenize?: "13a" | "intl" | "zh" | "char" | "none";
  lowercase?: boolean;
  /** What an order with no match counts as. Default: `exp`. */
  smoothMethod?: "exp" | "none" | "floor" | "add-k";
  /** Default: 0.1 for `floor`, 1 for `add-k`. */
  smoothValue?: number;
  /** The longest n-gram. Default: 4. */
  maxOrder?: number;
  /** Leave out orders that the hypothesis is too short to have. Default: on for a sentence, off for a corpus. */
  effectiveOrder?: boolean;
}

export interface BleuDetails {
  /** For each order, from 0 to 100, after smoothing. */
  precisions: number[];
  brevityPenalty: number;
  hypothesisLength: number;
  referenceLength: number;
}

function clean13a(texts: readonly string[]): readonly string[] {
  if (!/[&<\n]/.test(texts.join(""))) return texts;
  return texts.map((text) => unescapeXml(trimEnd(text).replaceAll("<skipped>", "").replaceAll("-\n", "")));
}

/** Writes the two lengths, then the matches and the hypothesis's n-grams for each order. */
function writeStatistics(counts: Int32Array, referenceLength: number, into: Float64Array): void {
  into[0] = counts[IN_HYPOTHESIS]!;
  into[1] = referenceLength;
  for (let i = 0, at = 2; i < counts.length; i += COUNTS_PER_ORDER) {
    into[at++] = counts[i + MATCHED]!;
    into[at++] = counts[i + IN_HYPOTHESIS]!;
  }
}

/**
 * BLEU as a metric, for streaming, categories and resampling.
 *
 * @example
 * new Accumulator(bleuMetric({ tokenize: "intl" }));
 */
export function bleuMetric(options: BleuOptions = {}): Metric<BleuDetails> {
  const { tokenize, lowercase, smoothMethod, smoothValue, maxOrder, effectiveOrder } = readOptions(options, {
    tokenize: oneOf("13a", "intl", "zh", "char", "none"),
    lowercase: flag(false),
    smoothMethod: oneOf("exp", "none", "floor", "add-k"),
    smoothValue: between(0, 1000, options?.smoothMethod === "floor" ? 0.1 : 1),
    maxOrder: integer(1, 32, 4),
    effectiveOrder: flag(false),
  });
  const tokenizer = tokenizerNamed(tokenize);
  const counts = new Int32Array(COUNTS_PER_ORDER * maxOrder);
  const prepare = (texts: readonly string[]): readonly string[] => {
    const cased = lowercase ? texts.map((text) => text.toLowerCase()) : texts;
    return tokenize === "13a" ? clean13a(cased) : cased.map(tokenize === "zh" ? trim : trimEnd);
  };

  const evaluate = (statistics: Float64Array): BleuDetails & { score: number } => {
    const hypothesisLength = statistics[0]!;
    const referenceLength = statistics[1]!;
    const isShort = hypothesisLength < referenceLength;
    const brevityPenalty = isShort ? Math.exp(1 - referenceLength / hypothesisLength) : 1;
    const precisions = new Array<number>(maxOrder).fill(0);
    let orders = maxOrder;
    // With no word in common, nothing is smoothed.
    for (let order = 0, halving = 1; order < maxOrder && statistics[2]! > 0; order++) {
      const added = smoothMethod === "add-k" && order > 0 ? smoothValue : 0;
      const matches = statistics[2 + 2 * order]! + added;
      const total = statistics[3 + 2 * order]! + added;
      // The precision stays 0, which is why a perfect corpus of three-word lines scores 0.
      if (total === 0) break;
      if (effectiveOrder) orders = order + 1;
      if (matches > 0) precisions[order] = (100 * matches) / total;
      else if (smoothMethod === "floor") precisions[order] = (100 * smoothValue) / total;
      else if (smoothMethod === "exp") {
        halving *= 2;
        precisions[order] = 100 / (halving * total);
      }
    }
    let logSum = 0;
    for (let order = 0; order < orders; order++) logSum += Math.log(precisions[order]!);
    const score = brevityPenalty * Math.exp(logSum / orders);
    return { score, precisions, brevityPenalty, hypothesisLength, referenceLength };
  };

  const hasValue = smoothMethod === "floor" || smoothMethod === "add-k";
  return {
    name: "BLEU",
    higherIsBetter: true,
    settings: {
      case: lowercase ? "lc" : "mixed",
      eff: effectiveOrder,
      tok: tokenize,
      smooth: hasValue ? `${smoothMethod}[${formatScore(smoothValue, 2)}]` : smoothMethod,
      ...(maxOrder !== 4 && { order: maxOrder }),
    },
    width: 2 + 2 * maxOrder,
    score: (statistics) => evaluate(statistics).score,
    details: evaluate,
    forSentences: () => bleuMetric({ ...options, effectiveOrder: options.effectiveOrder ?? true }),
    measure(texts, statistics) {
      const tokens = words(prepare(texts), tokenizer);
      const length = lengthOf(tokens, 0);
      // The reference nearest in length sets the brevity penalty; the shorter, on a tie.
      let nearest = lengthOf(tokens, 1);
      for (let reference = 2; reference < texts.length; reference++) {
        const rival = lengthOf(tokens, reference);
        if ((Math.abs(rival - length) - Math.abs(nearest - length) || rival - nearest) < 0) nearest = rival;
      }
      matchByTrie(tokens, 0, texts.length - 1, counts.fill(0));
      addTotals(tokens.bounds, 2, counts);
      writeStatistics(counts, nearest, statistics);
    },
    measurePairs(texts, statistics) {
      countWordPairs(prepare(texts), tokenizer, counts);
      writeStatistics(counts, counts[IN_REFERENCE]!, statistics);
    },
  };
}

/**
 * Corpus BLEU, from 0 to 100.
 *
 * @example
 * bleu(["the cat sat on a mat"], ["the cat sat on the mat"]).score; // 53.7…
 */
export function bleu(
  hypotheses: readonly string[],
  references: readonly References[],
  options?: BleuOptions,
): Score & BleuDetails {
  return corpusScore(bleuMetric(options), hypotheses, references);
}

/**
 * The BLEU of one sentence, with `effectiveOrder` on as in sacreBLEU's `sentence_bleu`.
 *
 * @example
 * sentenceBleu("the cat", "the cat").score; // 100, within rounding
 */
export function sentenceBleu(
  hypothesis: string,
  references: References,
  options?: BleuOptions,
): Score & BleuDetails {
  return sentenceScore(bleuMetric(options), hypothesis, references);
}
