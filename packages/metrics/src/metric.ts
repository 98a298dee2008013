/** The reference for one hypothesis, or several. */
export type References = string | readonly string[];

export interface Score {
  /** Such as `chrF2++`. */
  name: string;
  score: number;
  /** Every setting that the score depends on, in sacreBLEU's notation. */
  signature: string;
}

/**
 * A metric is a few statistics for each segment, and a score computed from their sum. Streaming,
 * categories and resampling are written once, against this.
 */
export interface Metric<Details extends object = object> {
  readonly name: string;
  readonly higherIsBetter: boolean;
  /** Its part of the signature. */
  readonly settings: Readonly<Record<string, string | number | boolean>>;
  /** How many statistics a segment has. */
  readonly width: number;
  /** The most UTF-16 units in one text. Default: 1,000,000. */
  readonly maxLength?: number;
  /** Overwrites `statistics` with those of one segment. `texts` is its hypothesis, then its references. */
  measure(texts: readonly string[], statistics: Float64Array): void;
  /**
   * Overwrites `statistics` with the sum of those of many segments that have one reference each. `texts` is a
   * hypothesis, its reference, the next hypothesis, and so on. It is only a faster way to the same sum.
   */
  measurePairs?(texts: readonly string[], statistics: Float64Array): void;
  score(statistics: Float64Array): number;
  /** Further fields of the result. */
  details?(statistics: Float64Array): Details;
  /** The metric to use on a lone sentence, where that differs. Its statistics are the same. */
  forSentences?(): Metric<Details>;
}

/** Raised whenever a release changes any score. */
const SCORING_VERSION = "dabira-1";

/** The result for summed statistics. `referenceCount` is "var" if segments differ in it. */
export function resultOf<Details extends object>(
  metric: Metric<Details>,
  statistics: Float64Array,
  referenceCount: number | "var",
): Score & Details {
  const parts: Metric["settings"] = { nrefs: referenceCount, ...metric.settings, version: SCORING_VERSION };
  const signature = Object.entries(parts)
    .map(([key, value]) => `${key}:${value === true ? "yes" : value === false ? "no" : value}`)
    .join("|");
  const score: Score = { name: metric.name, score: metric.score(statistics), signature };
  return Object.assign(score, metric.details?.(statistics));
}
