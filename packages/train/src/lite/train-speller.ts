import { otherLanguage } from "@dabira/core/internal";
import {
  extendHash,
  extendTail,
  LetterFeatures,
  LITE_COLUMNS,
  type LiteModel,
  Sifter,
} from "@dabira/lite/internal";
import type { Examples, Use } from "./examples.ts";
import { Learner } from "./learner.ts";
import { spellingWeight } from "./repertoire.ts";
import { type Schedule, train } from "./schedule.ts";

const weightsOf = (uses: readonly Use[]): number[] =>
  uses.map((use) => (use.outputs ? spellingWeight(use) : 0));

/** Learns each letter's output from its two neighbours. */
export function trainSifter({ to, uses }: Examples, { letters }: LiteModel, schedule: Schedule): string {
  const learner = new Learner(schedule);
  const features = new LetterFeatures(otherLanguage(to));
  const columns = new Int32Array(LITE_COLUMNS);
  const scores = new Float64Array(LITE_COLUMNS);
  train(learner, schedule, weightsOf(uses), (item) => {
    const { word, outputs } = uses[item]!;
    features.open(word.text, word.marks);
    for (const [at, output] of outputs!.entries()) {
      const answers = letters[word.text[at]!]!;
      learner.right = answers.outputs.indexOf(output);
      if (learner.right < 0) continue;
      features.addNearest(learner, at);
      columns.set(answers.columns);
      learner.score(columns, answers.columns.length, scores.fill(0, 0, answers.columns.length));
    }
  });
  return learner.packed;
}

/** Learns to choose from the model's finished sifter's shortlists, by the word and the outputs before. */
export function trainSpeller({ to, uses }: Examples, model: LiteModel, schedule: Schedule): string {
  const learner = new Learner(schedule);
  const features = new LetterFeatures(otherLanguage(to));
  const sifter = new Sifter(model, features);
  train(learner, schedule, weightsOf(uses), (item) => {
    const { word, outputs } = uses[item]!;
    features.open(word.text, word.marks);
    for (let at = 0, written = 0, tail = 0; at < word.text.length; at++) {
      const output = outputs![at]!;
      const count = sifter.shortlist(at);
      learner.right = count - 1;
      while (learner.right >= 0 && sifter.outputs[sifter.indexes[learner.right]!] !== output) learner.right--;
      if (learner.right >= 0 && count > 1) {
        features.addSource(learner, at);
        features.addHistory(learner, at, written, tail);
        learner.score(sifter.columns, count, sifter.scores);
      }
      written = extendHash(written, output);
      tail = extendTail(tail, output);
    }
  });
  return learner.packed;
}
