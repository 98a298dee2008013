// The share of words on which each runtime agrees with native ONNX Runtime, on the prose dev rows.
// node scripts/run-ts.mjs benchmarks/speed/agreement.ts DATA
import { otherLanguage } from "@dabira/core";
import type { Runtime } from "@dabira/neural";
import { wasmRuntime } from "@dabira/neural/wasm";
import { createTransliterator } from "dabira";
import { nodeRuntime } from "dabira/node";
import { readSplit } from "../accuracy/rows.ts";
import { printHeader, printRow } from "./measure.ts";

const [data = ""] = process.argv.slice(2);
const rows = (await readSplit(data, "dev")).filter(({ category }) => /news|blog|scripture/.test(category!));

/** What a GPU computes, but for the order of its sums. */
const floatGraph: Runtime = async () => ({ ...(await nodeRuntime()), gpu: { name: "the CPU", advice: "" } });

printHeader("runtime", "to", "words", "differ", "agree");
for (const to of ["tg", "fa"] as const) {
  const text = rows.map((row) => row[otherLanguage(to)]).join("\n");
  const wordsBy = async (runtime: Runtime): Promise<string[]> => {
    const { words } = await createTransliterator({ runtime, to }).analyze(text);
    return words.map(({ source, target }) => `${source.start} ${source.end} ${target.text}`);
  };
  const native = await wordsBy(nodeRuntime);
  for (const [name, runtime] of Object.entries({ wasm: wasmRuntime, "float graph": floatGraph })) {
    const theirs = new Set(await wordsBy(runtime));
    const differ = native.filter((word) => !theirs.has(word)).length;
    printRow(name, to, String(native.length), differ, `${(100 * (1 - differ / native.length)).toFixed(2)}%`);
  }
}
