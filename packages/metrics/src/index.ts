export { Accumulator } from "./corpus/accumulator.ts";
export { corpusScore, sentenceScore } from "./corpus/score.ts";
export { MetricError, type MetricErrorCode } from "./errors.ts";
export type { Metric, References, Score } from "./metric.ts";
export { type ChrfOptions, chrf, chrfMetric, sentenceChrf } from "./scores/chrf.ts";
