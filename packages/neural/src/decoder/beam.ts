import { type Candidate, REACH } from "./candidates.ts";

/** One way to label a run of symbols, as a chain that ends in its last label. */
export interface Path {
  score: number;
  output: string;
  /** The letters of the word that is not finished yet. */
  word: string;
  previous: Path | undefined;
}

const WIDTH = 16;
/** A longer run is text without its spaces. There every path is a new word to look up, so few are kept. */
const LONGEST_PHRASE = 100;
const NARROW_WIDTH = 2;
const START: Path = { score: 0, output: "", word: "", previous: undefined };
const GAP = /[ -]/;
/** The word list has neither tanwin nor half-spaces. */
const UNLISTED = /[\u064b\u200c]/g;

const byScore = (a: Path, b: Path): number => b.score - a.score;

/** The best ways to choose one candidate for each symbol, best first, when each word is charged its cost. */
export function search(run: readonly Candidate[][], wordCost: (word: string) => number): Path[] {
  const charge = (word: string): number => (word ? wordCost(word.replace(UNLISTED, "")) : 0);
  const width = run.length > LONGEST_PHRASE ? NARROW_WIDTH : WIDTH;
  let paths = [START];
  for (const candidates of run) {
    const next: Path[] = [];
    let best = -Infinity;
    for (const { output, score: gain } of candidates) {
      const parts = GAP.test(output) ? output.split(GAP) : undefined;
      for (const previous of paths) {
        let score = previous.score + gain;
        if (score < best - 2 * REACH) break;
        let word = previous.word + (parts ? parts[0] : output);
        for (let at = 1; parts && at < parts.length; at++) {
          score -= charge(word);
          word = parts[at]!;
        }
        next.push({ score, output, word, previous });
        if (score > best) best = score;
      }
    }
    if (next.length > 1) next.sort(byScore);
    while (next.length > width || next.at(-1)!.score < best - REACH) next.pop();
    paths = next;
  }
  if (paths.length === 1) return paths;
  for (const path of paths) path.score -= charge(path.word);
  return paths.sort(byScore);
}

/** A path's labels, first to last. */
export function outputsOf(path: Path): string[] {
  const outputs: string[] = [];
  for (let step = path; step.previous; step = step.previous) outputs.push(step.output);
  return outputs.reverse();
}
