import { detached } from "@dabira/core/internal";

const MOST_REMEMBERED = 100_000;
/** Longer runs of letters are no words, and are not worth remembering. */
export const LONGEST_WORD = 32;

/** A function of a word that works out each answer once. */
export function remembering<T>(answerFor: (word: string) => T): (word: string) => T {
  const answers = new Map<string, T>();
  return (word) => {
    const known = answers.get(word);
    if (known !== undefined || answers.has(word)) return known as T;
    if (answers.size >= MOST_REMEMBERED) answers.clear();
    const copy = detached(word);
    const answer = answerFor(copy);
    if (word.length <= LONGEST_WORD) answers.set(copy, answer);
    return answer;
  };
}
