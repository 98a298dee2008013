import {
  Context,
  Decisions,
  EDGE,
  endingsOf,
  endsInYeh,
  extendTail,
  Field,
  hashOf,
  type LiteModel,
  Speller,
  STARTS,
  Word,
  WordStore,
} from "@dabira/lite/internal";
import type { Examples, GapUse, SourceWord, Use } from "./examples.ts";
import { Learner } from "./learner.ts";
import { type Schedule, train } from "./schedule.ts";

/** A use of a word, with the index of each right answer, or -1 where there is nothing to learn. */
function toLesson({ outputs, ending, capital }: Use, word: Word, store: WordStore, model: LiteModel) {
  const length = store.numbers[word.record + Field.spellings]!;
  const spellings = Array.from({ length }, (_, at) => store.textOf(word, at));
  const text = outputs?.join("") ?? spellings[0]!;
  const endings = model.to === "tg" ? endingsOf(model, endsInYeh(word)) : [];
  return {
    word,
    id: hashOf(text),
    tail: extendTail(0, text),
    ending,
    endings: endings.length,
    rightSpelling: outputs && length > 1 ? spellings.indexOf(text) : -1,
    rightEnding: outputs ? endings.indexOf(ending) : -1,
    rightCapital: capital === undefined ? -1 : Number(capital),
  };
}

/** Learns the decisions that depend on a word's neighbours, given the model's finished speller. */
export function trainChooser(examples: Examples, model: LiteModel, schedule: Schedule): string {
  const { words, uses, gaps, sentences } = examples;
  // The first answer is the usual one, and a sparse table saves its weights.
  const learner = new Learner(schedule, schedule.kept ? 1 : 0);
  const decisions = new Decisions(learner);
  const store = new WordStore();
  const speller = new Speller(model, store);
  const read = ({ text, marks }: SourceWord): Word =>
    new Word().load(store, speller.spell({ text, marks, starts: STARTS }));
  const spelt = new Map(words.map((word) => [word, read(word)]));
  const lessons = uses.map((use) => toLesson(use, spelt.get(use.word)!, store, model));

  function expects(right: number): boolean {
    learner.right = right;
    return right >= 0;
  }

  function learnGap(context: Context, { gap, output }: GapUse): void {
    const answers = gap.open ? model.gaps[gap.open] : undefined;
    if (!answers) return;
    if (output !== undefined && expects(answers.indexOf(output))) decisions.gap(context, answers.length);
    context.setGap(output ?? answers[0]!);
  }

  function learnWord(context: Context, lesson: ReturnType<typeof toLesson>): void {
    if (expects(lesson.rightSpelling)) decisions.spelling(context, store);
    context.setSpelling(lesson.id, lesson.tail);
    if (expects(lesson.rightEnding)) decisions.ending(context, lesson.endings);
    if (expects(lesson.rightCapital)) decisions.hasCapital(context);
    context.setEnding(lesson.ending);
  }

  const weights = sentences.map(({ weight }) => weight);
  train(learner, schedule, weights, (sentence) => {
    const { items } = sentences[sentence]!;
    const context = new Context();
    // The context lags two words, or four items, behind what it is given.
    for (let at = 0; at < items.length + 4; at += 2) {
      const gap = at < items.length ? gaps[items[at]!]!.gap : undefined;
      if (!context.push(gap && at > 0 ? lessons[items[at - 1]!]!.word : EDGE, gap)) continue;
      learnGap(context, gaps[items[at - 4]!]!);
      if (at > 4) learnWord(context, lessons[items[at - 5]!]!);
    }
  });
  return learner.packed;
}
