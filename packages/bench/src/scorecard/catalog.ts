import { DabiraError } from "@dabira/core";
import {
  type BleuOptions,
  bleuMetric,
  chrfMetric,
  exactMatchMetric,
  type Metric,
  meanEditDistanceMetric,
  meteorMetric,
  normalizedCerMetric,
  terMetric,
  werMetric,
} from "@dabira/metrics";
import { correctionsMetric } from "../corrections.ts";
import { errorBreakdownMetric } from "../errors/breakdown.ts";
import { ezafeMetric } from "../ezafe/score.ts";

const CATALOG = {
  "chrf++": () => chrfMetric({ wordOrder: 2 }),
  chrf: () => chrfMetric(),
  bleu: (tokenize: BleuOptions["tokenize"]) => bleuMetric({ tokenize }),
  ter: () => terMetric(),
  "mean-edit-distance": () => meanEditDistanceMetric(),
  "normalized-cer": () => normalizedCerMetric(),
  wer: () => werMetric(),
  "exact-match": () => exactMatchMetric(),
  "exact-match-no-spaces": () => exactMatchMetric({ ignoreWhitespace: true }),
  meteor: () => meteorMetric(),
  corrections: correctionsMetric,
  ezafe: ezafeMetric,
  errors: errorBreakdownMetric,
};

export type MetricId = keyof typeof CATALOG;

export const DEFAULT_METRICS: readonly MetricId[] = [
  "chrf++",
  "bleu",
  "ter",
  "mean-edit-distance",
  "normalized-cer",
  "wer",
  "exact-match",
];

export function metricById(id: string, tokenize: BleuOptions["tokenize"]): Metric {
  if (Object.hasOwn(CATALOG, id)) return CATALOG[id as MetricId](tokenize);
  throw new DabiraError(
    "INVALID_OPTION",
    id === "cer"
      ? `The papers use "CER" for two things. Choose mean-edit-distance (edits for each line) or normalized-cer (edits for each character).`
      : `Unknown metric "${id}". The metrics are: ${Object.keys(CATALOG).join(", ")}.`,
  );
}
