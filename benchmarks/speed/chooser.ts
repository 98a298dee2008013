// Times the shipped models against their own letter taggers, which read every letter of a text as release 0.1.0 did.
// node scripts/run-ts.mjs benchmarks/speed/chooser.ts DATA
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Language } from "@dabira/core";
import { collect, readPairs } from "@dabira/corpus";
import { wasmRuntime } from "@dabira/neural/wasm";
import { createTransliterator, type TransliteratorOptions } from "dabira";
import { nodeRuntime } from "dabira/node";
import { scratchFolder } from "../scratch.ts";
import { headOf, inputsOf } from "./inputs.ts";
import { printHeader, printRow } from "./measure.ts";

const [data = ""] = process.argv.slice(2);
const BOOK_LENGTH = 150_000;
/** How many inputs of each size are timed. They are spread over the book. */
const COUNTS = { sentence: 12, article: 4, book: 1 };
/** Words that no wordbook has, so that both networks and all their files are loaded before the clock starts. */
const NONSENSE = { tg: "ژپغثچ", fa: "жпғцч" };

const taggers = scratchFolder();
cpSync("packages/neural/models", taggers, { recursive: true });
for (const to of ["tg", "fa"]) {
  const path = join(taggers, `to-${to}`, "manifest.json");
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), chooser: undefined }));
}

/** Prose that no model has learned from. */
async function unseenBook(to: Language): Promise<string> {
  if (to === "tg")
    return headOf(gunzipSync(readFileSync(join(data, "text", "fa-other.txt.gz"))).toString(), BOOK_LENGTH);
  const lines: string[] = [];
  for (const split of ["dev", "test"]) {
    const rows = await collect(
      readPairs(join(data, "edited", `${split}.tsv`), { columns: ["category", "tg"], quoted: false }),
    );
    lines.push(...rows.map((row) => row.tg!));
  }
  return headOf(`${lines.join("\n")}\n`, BOOK_LENGTH);
}

/** Characters a second. Each input gets a new transliterator, and so an empty cache. */
async function rateOf(
  inputs: readonly string[],
  options: TransliteratorOptions & { to: Language },
): Promise<number> {
  let milliseconds = 0;
  for (const input of inputs) {
    const system = createTransliterator(options);
    await system.transliterate(NONSENSE[options.to]);
    const began = performance.now();
    await system.transliterate(input);
    milliseconds += performance.now() - began;
    await system.dispose();
  }
  return (1000 * inputs.join("").length) / milliseconds;
}

printHeader("runtime", "to", "input", "characters a second", "the tagger alone", "ratio");
for (const [name, runtime] of Object.entries({ native: nodeRuntime, WebAssembly: wasmRuntime })) {
  for (const to of ["tg", "fa"] as const) {
    const inputs = inputsOf(await unseenBook(to));
    // Lets V8 compile both paths first.
    for (const models of [undefined, taggers])
      await rateOf(inputs.article.slice(-4), { to, runtime, models });
    for (const size of ["sentence", "article", "book"] as const) {
      const step = Math.ceil(inputs[size].length / COUNTS[size]);
      const chosen = inputs[size].filter((_, at) => at % step === 0);
      const ours = await rateOf(chosen, { to, runtime });
      const before = await rateOf(chosen, { to, runtime, models: taggers });
      printRow(name, to, size, ours, before, ours / before);
    }
  }
}
