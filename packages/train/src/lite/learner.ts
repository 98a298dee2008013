import { LITE_COLUMNS } from "@dabira/lite/internal";
import { AdaGradScorer } from "./adagrad.ts";
import type { Schedule } from "./schedule.ts";

/** A scorer of several answers that learns on the log loss. */
export class Learner extends AdaGradScorer {
  /** The index of the right answer to whatever is scored next. */
  right = 0;
  private readonly dropout: number;
  private random = 1;
  private readonly chances = new Float64Array(LITE_COLUMNS);

  constructor(schedule: Schedule, first = 0) {
    super(schedule, first);
    this.dropout = schedule.dropout ?? 0;
  }

  override add(kind: number, first: number, second?: number): void {
    // A library's generator would take longer than the feature does.
    this.random = (Math.imul(this.random, 1664525) + 1013904223) | 0;
    if ((this.random >>> 8) / 2 ** 24 >= this.dropout) super.add(kind, first, second);
  }

  /** Scores, and learns from the error. */
  override score(columns: Int32Array, answers: number, scores: Float64Array): void {
    const { chances, count, right } = this;
    super.score(columns, answers, scores);
    let total = 0;
    for (let at = 0; at < answers; at++) {
      chances[at] = Math.exp(scores[at]! - (at === right ? this.margin : 0));
      total += chances[at]!;
    }
    for (let at = this.first; at < answers; at++) {
      this.learn(count, columns[at]!, (at === right ? 1 : 0) - chances[at]! / total);
    }
  }
}
