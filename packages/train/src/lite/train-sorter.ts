import { HABITS, oddsOfHabit, shapeOf } from "@dabira/lite/internal";
import type { Examples } from "./examples.ts";
import { Learner } from "./learner.ts";
import { type Schedule, train } from "./schedule.ts";

/** A noun mostly follows these, and an adjective or a verb does not. */
const BEFORE_NOUN = new Set("به از در با بر برای تا این آن یک هر".split(" "));
/** A word with more uses than this counts for less than all of them. */
const ENOUGH_USES = 20;
/** A no and a yes for each habit. */
const ANSWERS = 2 * HABITS;

/** Counts how often each word shows each habit, and how often not. */
function countHabits({ uses, gaps, sentences }: Examples): Map<string, Float32Array> {
  const counts = new Map<string, Float32Array>();
  for (const { items, weight } of sentences) {
    // A word alone has no habits.
    if (items.length <= 3) continue;
    for (let at = 1; at < items.length; at += 2) {
      const { word, outputs, ending } = uses[items[at]!]!;
      if (!outputs) continue;
      const before = at === 1 || gaps[items[at - 1]!]!.gap.asBefore ? undefined : uses[items[at - 2]!];
      const habits = [
        ending.endsWith("и"),
        before?.ending.endsWith("и"),
        gaps[items[at + 1]!]!.gap.asAfter,
        !before || BEFORE_NOUN.has(before.word.text),
      ];
      let count = counts.get(word.text);
      if (!count) {
        count = new Float32Array(ANSWERS);
        counts.set(word.text, count);
      }
      for (let habit = 0; habit < HABITS; habit++) count[2 * habit + (habits[habit] ? 1 : 0)]! += weight;
    }
  }
  return counts;
}

/** Learns the habits of Farsi words from their letters, so that a word never seen has a role too. */
export function trainSorter(examples: Examples, schedule: Schedule): string {
  const learner = new Learner(schedule, schedule.kept ? 1 : 0);
  const counts = countHabits(examples);
  const shapes = Array.from(counts.keys(), shapeOf);
  const weights = [...counts.values()].flatMap((count) => {
    const surplus = Math.max(1, (count[0]! + count[1]!) / ENOUGH_USES);
    return Array.from(count, (uses) => uses / surplus ** 0.6);
  });
  train(learner, schedule, weights, (item) => {
    learner.right = item % 2;
    oddsOfHabit(learner, shapes[Math.floor(item / ANSWERS)]!, (item % ANSWERS) >> 1);
  });
  return learner.packed;
}
