export { type ErrorBreakdown, errorBreakdown, errorBreakdownMetric } from "./errors/breakdown.ts";
export type { ErrorKind } from "./errors/classify.ts";
export { ezafeScoreFromPhonemes, type LabelledEzafeScore } from "./ezafe/phonemes.ts";
export { type EzafeScore, ezafeMetric, ezafeScore } from "./ezafe/score.ts";
export { fold, foldCorpus } from "./fold.ts";
export { formatReport } from "./scorecard/format.ts";
export {
  type Comparison,
  type ReportedScore,
  Scorecard,
  type ScorecardOptions,
  type ScoreReport,
  type SystemReport,
} from "./scorecard/scorecard.ts";
