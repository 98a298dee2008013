import { type Metric, type References, resultOf, type Score } from "../metric.ts";
import { rejectEmptyCorpus, segmentTexts } from "./check.ts";

/**
 * Scores a corpus one segment at a time, in constant memory.
 *
 * @example
 * const total = new Accumulator(chrfMetric({ wordOrder: 2 }));
 * total.add("the cat sat", "the cat sat");
 * total.result().score; // 100
 */
export class Accumulator<Details extends object = object> {
  readonly metric: Metric<Details>;
  /** The statistics of the last segment. */
  protected readonly latest: Float64Array;
  private readonly sums: Float64Array;
  private added = 0;
  private referenceCount: number | "var" = 0;

  constructor(metric: Metric<Details>) {
    this.metric = metric;
    this.latest = new Float64Array(metric.width);
    this.sums = new Float64Array(metric.width);
  }

  /** How many segments were added. */
  get count(): number {
    return this.added;
  }

  add(hypothesis: string, references: References): void {
    const { metric, latest, sums } = this;
    const texts = segmentTexts(hypothesis, references, this.added, metric.maxLength);
    metric.measure(texts, latest);
    for (let i = 0; i < sums.length; i++) sums[i]! += latest[i]!;
    if (this.added++ === 0) this.referenceCount = texts.length - 1;
    else if (this.referenceCount !== texts.length - 1) this.referenceCount = "var";
  }

  /** The score so far. More segments can be added afterwards. */
  result(): Score & Details {
    if (this.added === 0) rejectEmptyCorpus();
    return resultOf(this.metric, this.sums, this.referenceCount);
  }
}
