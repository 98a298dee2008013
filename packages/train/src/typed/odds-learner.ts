import { AdaGradScorer } from "../lite/adagrad.ts";

/** A scorer of one yes or no, which takes one weight a feature where `Learner` would take two. At rate 0 it only scores. */
export class OddsLearner extends AdaGradScorer {
  /** The chance that the answer to whatever is scored next is yes. */
  target = 0;

  override score(columns: Int32Array, answers: number, scores: Float64Array): void {
    const { count, rate, target } = this;
    super.score(columns, answers, scores);
    if (rate === 0) return;
    // Only an answer that is never in doubt is asked to win by the margin.
    const lead = target === 1 ? this.margin : target === 0 ? -this.margin : 0;
    this.learn(count, 0, target - 1 / (1 + Math.exp(lead - scores[0]!)));
  }
}
