import {
  type Aligned,
  type AnalyzedWord,
  DabiraError,
  type Language,
  otherLanguage,
  pause,
} from "@dabira/core/internal";
import { sliceAligned, tighten } from "./alignment.ts";
import type { Passage } from "./passage.ts";
import { LETTER } from "./scripts.ts";

/** A converted text. Its `words`, as `analyze` gives them, are what a review lists. */
export interface Converted extends Aligned {
  words?: readonly AnalyzedWord[];
}

/** Converts lines of text in the language `from`. U+FFFC stands for code or a picture, and must come back. */
export type Convert = (text: string, from: Language) => Converted | Promise<Converted>;

export interface Pace {
  /** How many calls of `convert` may be under way at once. Default: 1. */
  concurrency?: number;
  /** Called with the characters of text that are converted, and their total. */
  onProgress?: (done: number, total: number) => void;
  signal?: AbortSignal;
}

/** A passage's share of an answer. Its words' offsets count from `start`. */
export interface Answer {
  aligned: Aligned;
  words: readonly AnalyzedWord[];
  start: number;
}

/** Long enough that a call's own cost is lost in it, and short enough to share among workers. */
const BATCH_LENGTH = 8000;

function batchesOf(passages: readonly Passage[]): Passage[][] {
  const batches: Passage[][] = [];
  let length = Infinity;
  for (const passage of passages) {
    if (length >= BATCH_LENGTH) {
      batches.push([]);
      length = 0;
    }
    batches.at(-1)!.push(passage);
    length += passage.text.length;
  }
  return batches;
}

/** Converts the passages, one to a line, and hands each its answer in order. Tells whether the script changed. */
export async function convertPassages(
  passages: readonly Passage[],
  { convert, from, concurrency = 1, onProgress, signal }: Pace & { convert: Convert; from: Language },
  take: (passage: Passage, answer: Answer) => void,
): Promise<boolean> {
  const batches = batchesOf(passages);
  const total = passages.reduce((sum, { text }) => sum + text.length, 0);
  const otherWords = new RegExp(`${LETTER[otherLanguage(from)].source}+`, "g");
  const countOther = (text: string): number => text.length - text.replace(otherWords, "").length;

  async function ask(batch: readonly Passage[]): Promise<[input: string, answer: Converted]> {
    const input = batch.map(({ text }) => text).join("\n");
    return [input, await convert(input, from)];
  }

  const asked: ReturnType<typeof ask>[] = [];
  let done = 0;
  let isTurned = false;
  for (const [at, batch] of batches.entries()) {
    await pause(signal);
    for (const next of batches.slice(at + asked.length, at + concurrency)) {
      asked.push(ask(next));
      // Its failure is thrown below, in its turn.
      asked.at(-1)!.catch(() => {});
    }
    const [input, answer] = await asked.shift()!;
    const aligned = tighten(input, answer);
    isTurned ||= countOther(aligned.text) > countOther(input);
    const { words = [] } = answer;
    let [start, next] = [0, 0];
    for (const passage of batch) {
      const [end, first] = [start + passage.text.length, next];
      const parting = aligned.text.slice(aligned.alignment[end], aligned.alignment[end + 1]);
      if (end < input.length && parting !== "\n") {
        throw new DabiraError("ENGINE_FAILED", "the engine joined or dropped lines.");
      }
      while (next < words.length && words[next]!.source.start < end) next++;
      take(passage, { aligned: sliceAligned(aligned, start, end), words: words.slice(first, next), start });
      done += passage.text.length;
      start = end + 1;
    }
    onProgress?.(done, total);
  }
  return isTurned;
}
