// Times each model against its own letter tagger, which reads every letter of a text.
// node scripts/run-ts.mjs benchmarks/speed/chooser.ts DATA
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { otherLanguage } from "@dabira/core/internal";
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
const COUNTS = { sentence: 12, article: 4, book: 1 };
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

/** Characters a second. Each text gets a new transliterator, and so an empty cache. */
async function rateOf(
  texts: readonly string[],
  to: Language,
  options: TransliteratorOptions,
): Promise<number> {
  let milliseconds = 0;
  for (const text of texts) {
    const system = createTransliterator({ ...options, to });
    await system.transliterate(NONSENSE[to]);
    const began = performance.now();
    await system.transliterate(text);
    milliseconds += performance.now() - began;
    await system.dispose();
  }
  return (1000 * texts.join("").length) / milliseconds;
}

printHeader("to", "runtime", "input", "characters a second", "the tagger alone", "ratio");
for (const to of ["tg", "fa"] as const) {
  const inputs = inputsOf(headOf(prose.map((row) => `${row[otherLanguage(to)]}\n`).join(""), BOOK_LENGTH));
  for (const [name, runtime] of Object.entries({ native: nodeRuntime, WebAssembly: wasmRuntime })) {
    // Lets V8 compile both paths first.
    for (const models of [undefined, taggers])
      await rateOf(inputs.article.slice(-4), to, { runtime, models });
    for (const size of ["sentence", "article", "book"] as const) {
      const step = Math.ceil(inputs[size].length / COUNTS[size]);
      const chosen = inputs[size].filter((_, at) => at % step === 0);
      const ours = await rateOf(chosen, to, { runtime });
      const alone = await rateOf(chosen, to, { runtime, models: taggers });
      printRow(to, name, size, ours, alone, ours / alone);
    }
  }
}
