import type { Block } from "@dabira/core/internal";
import { Tally } from "@dabira/documents/internal";
import type { Result } from "./notices.ts";

function countLineEnds(text: string): number {
  return text.match(/\r\n?|\n/g)?.length ?? 0;
}

/** Runs a filter that gives one text for each block, and keeps the account of their words. */
export function countedStream(
  blocks: AsyncIterable<Block>,
  filter: (blocks: AsyncIterable<Block>) => AsyncIterable<string>,
): { texts: AsyncIterable<string>; account(): Result } {
  const waiting: Block[] = [];
  let tally: Tally | undefined;

  async function* inputs(): AsyncGenerator<Block> {
    for await (const block of blocks) {
      waiting.push(block);
      yield block;
    }
  }

  async function* outputs(): AsyncGenerator<string> {
    let line = 1;
    for await (const output of filter(inputs())) {
      const { text, language } = waiting.shift()!;
      if (language) tally ??= new Tally(language);
      tally?.addText(text, output, (index) => `line ${line + countLineEnds(text.slice(0, index))}`);
      line += countLineEnds(text);
      yield output;
    }
  }

  return {
    texts: outputs(),
    account: () => ({
      from: tally?.from,
      converted: tally?.converted ?? 0,
      unconverted: tally?.unconverted ?? [],
    }),
  };
}
