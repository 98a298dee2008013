export { capitalScore } from "./capitals.ts";
export { correctionsMetric, correctionsScore } from "./corrections.ts";
export type { DetectionScore } from "./detection.ts";
export { type ErrorBreakdown, errorBreakdown, errorBreakdownMetric } from "./errors/breakdown.ts";
export type { ErrorKind } from "./errors/classify.ts";
export { ezafeScoreFromPhonemes, type LabelledEzafeScore } from "./ezafe/phonemes.ts";
export { ezafeMetric, ezafeScore } from "./ezafe/score.ts";
export { fold, foldCorpus } from "./fold.ts";
export { type HomographScore, homographScore } from "./homographs.ts";
export { formatReport } from "./scorecard/format.ts";
export {
  type Comparison,
  type ReportedScore,
  Scorecard,
  type ScorecardOptions,
  type ScoreReport,
  type SystemReport,
} from "./scorecard/scorecard.ts";
