// The share of words on which each runtime agrees with native ONNX Runtime, and its speed, on the prose dev rows.
// node scripts/run-ts.mjs benchmarks/speed/agreement.ts DATA [--cuda]
import { parseArgs } from "node:util";
import { otherLanguage } from "@dabira/core/internal";
import type { Runtime } from "@dabira/neural";
import { wasmRuntime } from "@dabira/neural/wasm";
import { createTransliterator } from "dabira";
import { cudaRuntime, nodeRuntime } from "dabira/node";
import { readSplit } from "../accuracy/rows.ts";
import { printHeader, printRow, rateOf } from "./measure.ts";

const { positionals, values } = parseArgs({ allowPositionals: true, options: { cuda: { type: "boolean" } } });
const [data = ""] = positionals;
const rows = (await readSplit(data, "dev")).filter(({ category }) => /news|blog|scripture/.test(category!));

/** What a GPU computes, but for the order of its sums. */
const floatGraph: Runtime = async () => ({ ...(await nodeRuntime()), gpu: { name: "the CPU", advice: "" } });

const runtimes = {
  native: nodeRuntime,
  wasm: wasmRuntime,
  "float graph": floatGraph,
  ...(values.cuda && { CUDA: cudaRuntime }),
};

printHeader("runtime", "to", "words", "differ", "agree", "characters a second");
for (const to of ["tg", "fa"] as const) {
  const lines = rows.map((row) => row[otherLanguage(to)]);
  let native: string[] | undefined;
  for (const [name, runtime] of Object.entries(runtimes)) {
    const { analyze, transliterate } = createTransliterator({ runtime, to });
    const { words } = await analyze(lines.join("\n"));
    const written = words.map(({ source, target }) => `${source.start} ${source.end} ${target.text}`);
    native ??= written;
    const theirs = new Set(written);
    const differ = native.filter((word) => !theirs.has(word)).length;
    const share = `${(100 * (1 - differ / native.length)).toFixed(2)}%`;
    printRow(name, to, String(native.length), differ, share, await rateOf(transliterate, lines));
  }
}
