// Times each model against its own letter tagger, which reads every letter of a text.
// node scripts/run-ts.mjs benchmarks/speed/chooser.ts DATA
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { otherLanguage } from "@dabira/core/internal";
import type { Runtime } from "@dabira/neural";
import { wasmRuntime } from "@dabira/neural/wasm";
import { createTransliterator, type Language, type TransliteratorOptions } from "dabira";
import { nodeRuntime } from "dabira/node";
import { readSplit } from "../accuracy/rows.ts";
import { scratchFolder } from "../scratch.ts";
import { headOf, inputsOf } from "./inputs.ts";
import { printHeader, printRow } from "./measure.ts";

const [data = ""] = process.argv.slice(2);
const BOOK_LENGTH = 150_000;
/** How many inputs of each size are timed. They are spread over the book. */
const COUNTS = { sentence: 24, article: 4, book: 1 };
/** A word that the wordbook lacks, so that both networks and all their files are loaded before the clock starts. */
const NONSENSE = { tg: "ژپغثچ", fa: "жпғсч" };

const taggers = scratchFolder();
cpSync("packages/neural/models", taggers, { recursive: true });
for (const to of ["tg", "fa"]) {
  const path = join(taggers, `to-${to}`, "manifest.json");
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), chooser: undefined }));
}

/** The prose of the dev and test rows, which no model has learned from. */
const prose = (await Promise.all(["dev", "test"].map((split) => readSplit(data, split))))
  .flat()
  .filter(({ category }) => ["news", "blog", "scripture"].includes(category!));

/** Each text gets a new transliterator, and so an empty cache. */
async function millisecondsOf(text: string, to: Language, options: TransliteratorOptions): Promise<number> {
  const system = createTransliterator({ ...options, to });
  await system.transliterate(NONSENSE[to]);
  const began = performance.now();
  await system.transliterate(text);
  const milliseconds = performance.now() - began;
  await system.dispose();
  return milliseconds;
}

/** Characters a second with the chooser and without. The two take turns, so that other work slows both alike. */
async function ratesOf(texts: readonly string[], to: Language, runtime: Runtime): Promise<[number, number]> {
  let [ours, alone] = [0, 0];
  for (const text of texts) {
    ours += await millisecondsOf(text, to, { runtime });
    alone += await millisecondsOf(text, to, { runtime, models: taggers });
  }
  const { length } = texts.join("");
  return [(1000 * length) / ours, (1000 * length) / alone];
}

printHeader("to", "runtime", "input", "characters a second", "the tagger alone", "ratio");
for (const to of ["tg", "fa"] as const) {
  const inputs = inputsOf(headOf(prose.map((row) => `${row[otherLanguage(to)]}\n`).join(""), BOOK_LENGTH));
  for (const [name, runtime] of Object.entries({ native: nodeRuntime, WebAssembly: wasmRuntime })) {
    // Lets V8 compile both paths first.
    await ratesOf(inputs.article.slice(-4), to, runtime);
    for (const size of ["sentence", "article", "book"] as const) {
      const step = Math.ceil(inputs[size].length / COUNTS[size]);
      const chosen = inputs[size].filter((_, at) => at % step === 0);
      const [ours, alone] = await ratesOf(chosen, to, runtime);
      printRow(to, name, size, ours, alone, ours / alone);
    }
  }
}
