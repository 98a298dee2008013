import type { Row } from "@dabira/corpus";
import { chrf, chrfMetric, meanEditDistanceMetric, measureSegments } from "@dabira/metrics";
import { fold } from "../fold.ts";
import { DEFAULT_METRICS } from "../scorecard/catalog.ts";
import { Scorecard } from "../scorecard/scorecard.ts";
import { categoryOf } from "./categories.ts";
import type { Settings } from "./config.ts";
import type { FinishedRun } from "./run-file.ts";

const METRICS = [...DEFAULT_METRICS, "chrf", "exact-match-no-spaces"];

const mapValues = <From, To>(record: Record<string, From>, map: (value: From) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, map(value)]));

export function scoreRun(
  outputs: readonly string[],
  test: readonly Row[],
  to: string,
  { folded, tokenize, resamples, by }: Settings,
): Pick<FinishedRun, "folded" | "scores" | "strict" | "categories" | "byRow"> {
  const references = test.map((row) => row[to]!);
  const card = new Scorecard([to], {
    metrics: METRICS,
    fold: folded,
    tokenize,
    resamples,
    intervals: test.length > 1,
  });
  for (const [at, row] of test.entries()) card.add([outputs[at]!], references[at]!, categoryOf(row, by));
  const { scores, categories } = card.report().systems[0]!;
  const texts = folded
    ? ([outputs.map(fold), references.map(fold)] as const)
    : ([outputs, references] as const);
  return {
    folded,
    scores: mapValues(scores, ({ name, score, low, high, signature }) => ({
      name,
      score,
      low,
      high,
      signature,
    })),
    strict: folded ? chrf(outputs, references, { wordOrder: 2 }).score : undefined,
    categories: categories.map(({ name, segments, scores }) => ({
      name,
      rows: segments,
      scores: mapValues(scores, ({ score }) => Number(score.toFixed(4))),
    })),
    byRow: {
      chrf: measureSegments(chrfMetric({ wordOrder: 2 }), ...texts)
        .sentenceScores()
        .map((score) => Number(score.toFixed(2))),
      edits: measureSegments(meanEditDistanceMetric(), ...texts).sentenceScores(),
    },
  };
}
