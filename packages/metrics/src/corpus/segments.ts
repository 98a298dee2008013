import type { Metric, References } from "../metric.ts";
import { Accumulator } from "./accumulator.ts";
import { addCorpus } from "./score.ts";

/**
 * An accumulator that also keeps the statistics of every segment (not its text), which resampling and paired
 * tests need. That takes 8 bytes for each of `metric.width` statistics.
 *
 * @example
 * const table = new SegmentTable(werMetric());
 * table.add("a b", "a c");
 * table.sentenceScores(); // [0.5]
 */
export class SegmentTable<Details extends object = object> extends Accumulator<Details> {
  private rows = new Float64Array(0);

  override add(hypothesis: string, references: References): void {
    const offset = this.count * this.metric.width;
    super.add(hypothesis, references);
    if (offset === this.rows.length) {
      const grown = new Float64Array(2 * offset + this.metric.width);
      grown.set(this.rows);
      this.rows = grown;
    }
    this.rows.set(this.latest, offset);
  }

  /** The statistics of all segments, one after another. */
  get statistics(): Float64Array {
    return this.rows.subarray(0, this.count * this.metric.width);
  }

  /** The score of each segment by itself. */
  sentenceScores(): number[] {
    const metric = this.metric.forSentences?.() ?? this.metric;
    return Array.from({ length: this.count }, (_, i) =>
      metric.score(this.rows.subarray(i * metric.width, (i + 1) * metric.width)),
    );
  }
}

/**
 * Measures a corpus once, for sentence scores, intervals and paired tests.
 *
 * @example
 * measureSegments(werMetric(), ["a b", "c"], ["a x", "c"]).sentenceScores(); // [0.5, 0]
 */
export function measureSegments<Details extends object>(
  metric: Metric<Details>,
  hypotheses: readonly string[],
  references: readonly References[],
): SegmentTable<Details> {
  return addCorpus(new SegmentTable(metric), hypotheses, references);
}
