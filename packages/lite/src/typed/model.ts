import { parseTable } from "@dabira/core/internal";
import { toAscii } from "../model.ts";
import type { Scorer } from "../scorer.ts";
import { pack, unpack } from "../tables.ts";

/** What tells whether a typed г, и, к, у, х or ч stands for the Tajik letter. It ships inside the code that reads it. */
export interface LetterModel<Table = Scorer> {
  /** Weighs the letters of the word. */
  spelling: Table;
  /** Weighs the words around it. */
  context: Table;
  /** Real words that look like a commoner one typed without its letters: хар beside ҳар. */
  lookAlikes: ReadonlySet<string>;
}

export function formatLetterModel({ spelling, context, lookAlikes }: LetterModel<Float32Array>): string {
  const rows = [pack(spelling), pack(context), toAscii([...lookAlikes].sort())];
  return `# Written by scripts/train-letters.ts.\n${rows.join("\n")}\n`;
}

export function parseLetterModel(text: string): LetterModel {
  const [spelling, context, lookAlikes = "[]"] = parseTable(text).flat();
  return {
    spelling: unpack(spelling),
    context: unpack(context),
    lookAlikes: new Set(JSON.parse(lookAlikes)),
  };
}
