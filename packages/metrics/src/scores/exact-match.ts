import { corpusScore } from "../corpus/score.ts";
import type { Metric, References, Score } from "../metric.ts";
import { flag, readOptions } from "../options.ts";
import { splitOnWhiteSpace } from "../text/white-space.ts";

export interface ExactMatchOptions {
  /** Remove all white space before comparing. */
  ignoreWhitespace?: boolean;
  lowercase?: boolean;
}

/**
 * {@link exactMatch} as a metric.
 *
 * @example
 * new Accumulator(exactMatchMetric({ ignoreWhitespace: true }));
 */
export function exactMatchMetric(options: ExactMatchOptions = {}): Metric {
  const rules = { ignoreWhitespace: flag(false), lowercase: flag(false) };
  const { ignoreWhitespace, lowercase } = readOptions(options, rules);
  const prepare = (text: string): string => {
    const cased = lowercase ? text.toLowerCase() : text;
    return ignoreWhitespace ? splitOnWhiteSpace(cased).join("") : cased;
  };
  return {
    name: ignoreWhitespace ? "Exact match (no spaces)" : "Exact match",
    higherIsBetter: true,
    settings: { case: lowercase ? "lc" : "mixed", space: !ignoreWhitespace },
    width: 2,
    score: (statistics) => (100 * statistics[0]!) / statistics[1]!,
    measure(texts, statistics) {
      const prepared = texts.map(prepare);
      statistics[0] = prepared.includes(prepared[0]!, 1) ? 1 : 0;
      statistics[1] = 1;
    },
  };
}

/**
 * The percentage of hypotheses that equal one of their references.
 *
 * @example
 * exactMatch(["a b", "c"], ["ab", "d"], { ignoreWhitespace: true }).score; // 50
 */
export function exactMatch(
  hypotheses: readonly string[],
  references: readonly References[],
  options?: ExactMatchOptions,
): Score {
  return corpusScore(exactMatchMetric(options), hypotheses, references);
}
