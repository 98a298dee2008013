export { Accumulator } from "./corpus/accumulator.ts";
export { scoreByCategory } from "./corpus/categories.ts";
export { checkCorpus } from "./corpus/check.ts";
export { corpusScore, sentenceScore } from "./corpus/score.ts";
export { measureSegments, SegmentTable } from "./corpus/segments.ts";
export { MetricError, type MetricErrorCode } from "./errors.ts";
export { formatScore } from "./format.ts";
export type { Metric, References, Score } from "./metric.ts";
export { type BleuDetails, type BleuOptions, bleu, bleuMetric, sentenceBleu } from "./scores/bleu.ts";
export { type ChrfOptions, chrf, chrfMetric, sentenceChrf } from "./scores/chrf.ts";
export {
  type EditDistanceOptions,
  type ErrorRateOptions,
  editDistance,
  meanEditDistance,
  meanEditDistanceMetric,
  normalizedCer,
  normalizedCerMetric,
  wer,
  werMetric,
} from "./scores/edit-rates.ts";
export { type ExactMatchOptions, exactMatch, exactMatchMetric } from "./scores/exact-match.ts";
export { type MeteorOptions, meteor, meteorMetric } from "./scores/meteor.ts";
export { sentenceTer, type TerDetails, type TerOptions, ter, terMetric } from "./scores/ter/ter.ts";
export { type Agreement, pairwiseAgreement } from "./statistics/agreement.ts";
export {
  type BootstrapOptions,
  bootstrapInterval,
  type Interval,
  type PairedBootstrap,
  pairedBootstrap,
} from "./statistics/bootstrap.ts";
export { pairedTTest, type TestResult, wilcoxon } from "./statistics/paired-tests.ts";
export { type Ranking, topRankFrequency } from "./statistics/ranks.ts";
export { meanAndDeviation, type Summary } from "./statistics/summary.ts";
