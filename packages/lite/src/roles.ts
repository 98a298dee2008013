import { hashOf, mix } from "./hash.ts";
import type { Scorer } from "./scorer.ts";
import type { Word } from "./word-store.ts";

/**
 * A word's role stands in for its part of speech. It is made of how often the word takes an ezafe, follows one,
 * ends a clause and follows a preposition. These are the log odds at which each habit starts a new level.
 */
const FINE_LEVELS = [[-4, -2, -0.7, 0.5], [-3.5, -1.5, 0, 1.2], [-2.5, -0.7], [-1.5]];
/** Fewer levels, for features that look at several words at once. */
const ROUGH_LEVELS = [[-3.5, -0.7], [-2.5, 0.3], [-0.7], []];
export const HABITS = FINE_LEVELS.length;

const NO_OR_YES = /* @__PURE__ */ Int32Array.of(0, 1);
const scores = /* @__PURE__ */ new Float64Array(2);

/** The hashes by which the sorter knows a word: of all of it, and of its starts and ends. */
export function shapeOf(text: string): number[] {
  const end = (count: number): number => hashOf(text, text.length - count);
  return [hashOf(text), hashOf(text, 0, 4), mix(hashOf(text, 0, 2), end(1)), end(1), end(2), end(3)];
}

/** The log odds that a word shows a habit. With a scorer that learns, this trains it. */
export function oddsOfHabit(sorter: Scorer, shape: readonly number[], habit: number): number {
  for (let at = 0; at < shape.length; at++) sorter.add(at * HABITS + habit, shape[at]!);
  scores[0] = scores[1] = 0;
  sorter.score(NO_OR_YES, 2, scores);
  return scores[1] - scores[0];
}

/** Adds a habit's level to a number, as one more digit. */
function withLevel(number: number, levels: readonly number[], odds: number): number {
  let level = 0;
  while (level < levels.length && odds > levels[level]!) level++;
  return number * (levels.length + 1) + level;
}

/** It is never 0, which stands for a model with no sorter. */
export function roleOf(sorter: Scorer, text: string): number {
  const shape = shapeOf(text);
  let fine = 1;
  let rough = 1;
  for (let habit = 0; habit < HABITS; habit++) {
    const odds = oddsOfHabit(sorter, shape, habit);
    fine = withLevel(fine, FINE_LEVELS[habit]!, odds);
    rough = withLevel(rough, ROUGH_LEVELS[habit]!, odds);
  }
  return (fine << 8) | rough;
}

export const roughRole = ({ role }: Word): number => role & 0xff;
