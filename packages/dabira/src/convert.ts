import {
  type Aligned,
  type AnalyzedWord,
  alignLines,
  blocksOf,
  createJob,
  type Engine,
  type Excerpt,
  explain,
  joinAligned,
  type Language,
  pause,
  type Style,
} from "@dabira/core";
import { directionOf } from "./steps.ts";

export interface Request {
  engine: Engine;
  style: Partial<Style>;
  /** What to give beside the text. Words come with the alignment. */
  wants?: "words" | "alignment";
  signal?: AbortSignal;
  /** Called with the length of each part of the input that is done. */
  onDone?: (length: number) => void;
}

export interface Converted {
  text: string;
  to: Language | undefined;
  words: AnalyzedWord[];
  /** Only if it was wanted and the text was converted. */
  alignment?: Uint32Array;
}

const moved = (excerpt: Excerpt, by: number): Excerpt => ({
  text: excerpt.text,
  start: excerpt.start + by,
  end: excerpt.end + by,
});

/** Takes a text through an engine a block at a time, so that memory does not grow with the text. */
export async function convert(
  input: string,
  { engine, style, wants, signal, onDone }: Request,
): Promise<Converted> {
  signal?.throwIfAborted();
  const to = directionOf(input, style);
  if (!to) {
    onDone?.(input.length);
    return { text: input, to, words: [] };
  }
  const words: AnalyzedWord[] = [];
  const parts: Aligned[] = [];
  let text = "";
  let done = 0;
  for (const block of blocksOf(input)) {
    if (done > 0) await pause(signal);
    const job = createJob(block, { ...style, to });
    const result = job.finish(await engine.convert(job.segments, { to, explain: wants === "words", signal }));
    if (wants) parts.push({ text: result.text, alignment: alignLines(result.lines, block.length) });
    for (const word of wants === "words" ? explain(result.lines) : []) {
      words.push({ ...word, source: moved(word.source, done), target: moved(word.target, text.length) });
    }
    text += result.text;
    done += block.length;
    onDone?.(block.length);
  }
  return { text, to, words, alignment: wants ? joinAligned(parts).alignment : undefined };
}
