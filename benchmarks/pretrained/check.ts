// Fine-tunes and exports a stand-in for each recipe, and holds TypeScript against PyTorch: check.ts [FOLDER]
// With FOLDER, which stand_ins.py has filled, it only compares. PYTHON names the interpreter.
import assert from "node:assert/strict";
import { join } from "node:path";
import { createPretrainedEngine } from "@dabira/neural/pretrained";
import { createFormalizer, createTransliterator } from "dabira";
import { checkParity } from "./parity.ts";
import { inScratch } from "./python.ts";

const LINK = "https://example.com/a?b=1";
const RECIPES = [
  ["byt5-small", "fa", "хона"],
  ["mt5-small-lora", "fa", "хона"],
  ["mbart-50", "tg", "خانه"],
  ["parsgpt2", "formal", "خونه"],
  ["parst5", "formal", "خونه"],
] as const;

const folder = process.argv[2] ?? inScratch("stand_ins.py").folder;

let fetches = 0;
globalThis.fetch = () => Promise.reject(new Error(`Fetch ${++fetches}: a local model must need no network.`));

for (const [recipe, to, word] of RECIPES) {
  const models = join(folder, recipe);
  const samples = await checkParity(models, to, join(models, "work", "result.json"));
  const hasHalfSpace = samples.some(({ output }) => /\S\u200c\S/.test(output));
  assert(to === "tg" || hasHalfSpace, `${recipe} wrote no half-space.`);
  const task = to === "formal" ? "formalize" : "transliterate";
  const engine = createPretrainedEngine({ models, task, onFailure: ({ reply }) => reply });
  const convert: (text: string) => Promise<string> =
    to === "formal" ? createFormalizer({ engine }).formalize : createTransliterator({ engine }).transliterate;
  // The shortest output is one that did not loop.
  const shortest = samples.reduce((one, other) => (other.output.length < one.output.length ? other : one));
  assert.equal(await convert(shortest.source), shortest.output.trim());
  // No stand-in has seen a quote or a link, so its words may be wrong, but those two must come back.
  assert.equal((await convert(`«${word}» ${LINK}`)).replace(/«.*»/, "«»"), `«» ${LINK}`);
  await engine.dispose?.();
  console.log(`${recipe}: ${samples.length} outputs as in PyTorch`);
}
assert.equal(fetches, 0);
assert.equal(process.env.ORT_DISABLE_TELEMETRY, "1");
