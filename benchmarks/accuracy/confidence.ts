import { fold } from "@dabira/bench";
import { type Language, otherLanguage } from "@dabira/core/internal";
import type { Pair } from "@dabira/corpus";
import type { Transliterator } from "dabira";

export interface JudgedWord {
  category: string;
  confidence: number;
  isRight: boolean;
}

/** Each word of the output with its confidence. It is right if, folded, the row's reference has it. */
export async function judgeWords(
  system: Transliterator,
  rows: readonly Pair[],
  to: Language,
): Promise<JudgedWord[]> {
  const judged: JudgedWord[] = [];
  for (const row of rows) {
    const reference = ` ${fold(row[to])} `;
    for (const { target, confidence } of (
      await system.analyze(row[otherLanguage(to)], { to, loans: "literal" })
    ).words) {
      const word = fold(target.text);
      if (word)
        judged.push({ category: row.category!, confidence, isRight: reference.includes(` ${word} `) });
    }
  }
  return judged;
}

const byConfidence = (words: readonly JudgedWord[]): JudgedWord[] =>
  words.toSorted((a, b) => a.confidence - b.confidence);
const countWrong = (words: readonly JudgedWord[]): number => words.filter((word) => !word.isRight).length;

/** The percentage of the wrong words that lie in the least confident tenth. */
export function errorsInLowestTenth(words: readonly JudgedWord[]): number {
  return (100 * countWrong(byConfidence(words).slice(0, Math.floor(words.length / 10)))) / countWrong(words);
}

/** The mean gap, in points, between confidence and accuracy over ten bins of equal size. */
export function calibrationError(words: readonly JudgedWord[]): number {
  const gaps = Array<number>(10).fill(0);
  for (const [rank, { confidence, isRight }] of byConfidence(words).entries()) {
    gaps[Math.floor((10 * rank) / words.length)]! += confidence - Number(isRight);
  }
  return (100 * gaps.reduce((sum, gap) => sum + Math.abs(gap), 0)) / words.length;
}
