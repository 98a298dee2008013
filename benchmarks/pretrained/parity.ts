import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Target } from "../../packages/neural/src/pretrained/folder.ts";
import { loadWriter } from "../../packages/neural/src/pretrained/writer.ts";

export interface Sample {
  source: string;
  output: string;
}

/** Fails unless an export writes, in a batch and line by line, what PyTorch wrote in `result.json`. */
export async function checkParity(models: string, to: Target, result: string): Promise<Sample[]> {
  const samples: Sample[] = JSON.parse(readFileSync(result, "utf8")).samples;
  const sources = samples.map(({ source }) => source);
  const writer = await loadWriter(models, to);
  const answers = await writer.write(sources);
  const ended = new Set<string>();
  for (const [at, { source, output }] of samples.entries()) {
    const { status, text } = answers[at]!;
    assert.deepEqual(await writer.write([source]), [{ status, text }]);
    // Where an output loops, the two sides cut it off at different lengths, perhaps within a letter.
    // PyTorch's byte tokenizer then decodes none of it, which leaves nothing to compare.
    if (status === "cut-off" && /^\ufffd+$/.test(output)) continue;
    const length = status === "cut-off" ? Math.min(text.length, output.length) - 1 : undefined;
    assert.equal(text.slice(0, length), output.slice(0, length));
    if (status === "complete") ended.add(text);
  }
  assert(ended.size > 3, "The outputs are too alike to prove anything.");
  await writer.release();
  return samples;
}
