import { corpusScore, sentenceScore } from "../../corpus/score.ts";
import type { Metric, References, Score } from "../../metric.ts";
import { flag, readOptions } from "../../options.ts";
import { lengthOf } from "../../text/sequences.ts";
import { tokenizerNamed } from "../../text/tokenizers.ts";
import { words } from "../../text/words.ts";
import { editRate, MAX_EDIT_LENGTH } from "../edit-rates.ts";
import { normalizeForTer } from "./normalize.ts";
import { editsWithShifts } from "./shifts.ts";

export interface TerOptions {
  /** Unlike the other metrics, TER ignores case unless this is set. */
  caseSensitive?: boolean;
  /** Split ASCII punctuation from words. */
  normalized?: boolean;
  /** Remove `.,?:;!"()`. */
  noPunctuation?: boolean;
  /** Extend the two options above to CJK characters. */
  asianSupport?: boolean;
}

export interface TerDetails {
  edits: number;
  /** In words. A segment with several references adds their mean. */
  referenceLength: number;
}

/**
 * TER as a metric, for streaming, categories and resampling.
 *
 * @example
 * new Accumulator(terMetric({ caseSensitive: true }));
 */
export function terMetric(options: TerOptions = {}): Metric<TerDetails> {
  const settings = readOptions(options, {
    caseSensitive: flag(false),
    normalized: flag(false),
    noPunctuation: flag(false),
    asianSupport: flag(false),
  });
  const tokenizer = tokenizerNamed("none");
  const prepare = (text: string, index: number) => normalizeForTer(text, index > 0, settings);
  return {
    name: "TER",
    higherIsBetter: false,
    settings: {
      case: settings.caseSensitive ? "mixed" : "lc",
      tok: "tercom",
      norm: settings.normalized,
      punct: !settings.noPunctuation,
      asian: settings.asianSupport,
    },
    width: 2,
    maxLength: MAX_EDIT_LENGTH,
    score: (statistics) => 100 * editRate(statistics[0]!, statistics[1]!),
    details: (statistics) => ({ edits: statistics[0]!, referenceLength: statistics[1]! }),
    measure(texts, statistics) {
      const tokens = words(texts.map(prepare), tokenizer);
      let edits = editsWithShifts(tokens, 0, 1);
      let length = lengthOf(tokens, 1);
      for (let reference = 2; reference < texts.length; reference++) {
        edits = Math.min(edits, editsWithShifts(tokens, 0, reference));
        length += lengthOf(tokens, reference);
      }
      statistics[0] = edits;
      statistics[1] = length / (texts.length - 1);
    },
    measurePairs(texts, statistics) {
      const tokens = words(
        texts.map((text, k) => normalizeForTer(text, k % 2 === 1, settings)),
        tokenizer,
      );
      statistics.fill(0);
      for (let k = 0; k < texts.length; k += 2) {
        statistics[0]! += editsWithShifts(tokens, k, k + 1);
        statistics[1]! += lengthOf(tokens, k + 1);
      }
    },
  };
}

/**
 * Corpus translation edit rate: word edits and phrase moves for each 100 reference words.
 *
 * @example
 * ter(["c d a b"], ["a b c d"]).score; // 25
 */
export function ter(
  hypotheses: readonly string[],
  references: readonly References[],
  options?: TerOptions,
): Score & TerDetails {
  return corpusScore(terMetric(options), hypotheses, references);
}

/**
 * The TER of one sentence.
 *
 * @example
 * sentenceTer("The Cat", "the cat").score; // 0
 */
export function sentenceTer(
  hypothesis: string,
  references: References,
  options?: TerOptions,
): Score & TerDetails {
  return sentenceScore(terMetric(options), hypothesis, references);
}
