import {
  type Aligned,
  type AnalyzedWord,
  alignLines,
  blocksOf,
  chain,
  createJob,
  type Engine,
  type Excerpt,
  explain,
  joinAligned,
  type Language,
  pause,
  type Range,
  type Style,
  toAligned,
} from "@dabira/core/internal";
import type { FormalAnalysis, Formalizer } from "@dabira/formal";
import { alignEdits } from "@dabira/formal/internal";
import type { Call } from "./call-options.ts";
import { styleToward } from "./steps.ts";

export interface Request extends Call {
  engine: Engine;
  /** Goes first, if the call says `formalize`. */
  formalizer: Formalizer;
  /** What to give beside the text. Words come with the alignment. */
  wants?: "words" | "alignment";
}

export interface Converted {
  text: string;
  /** Only if it was wanted. */
  alignment?: Uint32Array;
  words: AnalyzedWord[];
  formal?: FormalAnalysis;
}

async function convertBlock(
  block: string,
  style: Style,
  { engine, wants, signal }: Request,
): Promise<Converted> {
  const job = createJob(block, style);
  const { text, lines } = job.finish(
    await engine.convert(job.segments, { to: style.to, explain: wants === "words", signal }),
  );
  return {
    text,
    alignment: wants && alignLines(lines, block.length),
    words: wants === "words" ? explain(lines) : [],
  };
}

/** Gives the part of a text that became a part of its conversion. The parts must be asked for in order. */
function sourceFinder(input: string, alignment: Uint32Array): (part: Range) => Excerpt {
  let start = 0;
  return (part) => {
    while (alignment[start]! < part.start && alignment[start + 1]! <= part.start) start++;
    let end = start;
    while (alignment[end]! < part.end) end++;
    return { text: input.slice(start, end), start, end };
  };
}

async function formalizeBlock(block: string, style: Style, request: Request): Promise<Converted> {
  const formal = await request.formalizer.analyze(block, { signal: request.signal });
  const { text, alignment, words } = await convertBlock(formal.text, style, request);
  if (!alignment) return { text, words };
  const edits = formal.edits.map(({ source, target }) => ({ ...source, text: target.text }));
  const first = { text: formal.text, alignment: alignEdits(block, edits) };
  const sourceOf = sourceFinder(block, first.alignment);
  return {
    ...chain(first, { text, alignment }),
    words: words.map((word) => ({ ...word, source: sourceOf(word.source) })),
    formal: { text: formal.text, edits: formal.edits },
  };
}

function moved<Item extends { source: Excerpt; target: Excerpt }>(
  item: Item,
  inSource: number,
  inTarget: number,
): Item {
  const move = ({ text, start, end }: Excerpt, by: number): Excerpt => ({
    text,
    start: start + by,
    end: end + by,
  });
  return { ...item, source: move(item.source, inSource), target: move(item.target, inTarget) };
}

/** Takes a text through an engine a block at a time, so that memory does not grow with the text. */
export async function convert(input: string, to: Language | undefined, request: Request): Promise<Converted> {
  const { signal, onDone, wants } = request;
  signal?.throwIfAborted();
  if (!to) {
    onDone?.(input.length);
    return { text: input, alignment: wants && toAligned({ text: input }, input.length).alignment, words: [] };
  }
  const style = styleToward(to, request.style);
  const whole: Converted = { text: "", words: [] };
  const aligned: Aligned[] = [];
  let done = 0;
  for (const block of blocksOf(input)) {
    if (done > 0) await pause(signal);
    const { text, alignment, words, formal } = await (request.formalize ? formalizeBlock : convertBlock)(
      block,
      style,
      request,
    );
    if (alignment) aligned.push({ text, alignment });
    for (const word of words) whole.words.push(moved(word, done, whole.text.length));
    if (formal) {
      whole.formal ??= { text: "", edits: [] };
      for (const edit of formal.edits) whole.formal.edits.push(moved(edit, done, whole.formal.text.length));
      whole.formal.text += formal.text;
    }
    whole.text += text;
    done += block.length;
    onDone?.(block.length);
  }
  if (wants) whole.alignment = joinAligned(aligned).alignment;
  return whole;
}
