// Fits a model's word costs and calibration on the dev rows, and writes them into its manifest.
// node scripts/run-ts.mjs benchmarks/accuracy/tune.ts DATA MODELS fa|tg
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { checkLanguage } from "@dabira/core";
import { writeAside } from "@dabira/core/node";
import type { Runtime } from "@dabira/neural";
import type { Manifest } from "@dabira/rules";
import { createTransliterator, type Transliterator } from "dabira";
import { nodeRuntime } from "dabira/node";
import { judgeWords } from "./confidence.ts";
import { readSplit, run, scores } from "./rows.ts";

const [data = "", models = "", direction] = process.argv.slice(2);
const to = checkLanguage(direction, "the direction");
const path = join(models, `to-${to}`, "manifest.json");
const manifest: Manifest = JSON.parse(await readFile(path, "utf8"));
const rows = await readSplit(data, "dev");

/** Only the decoder's settings change, so the network need see each text once. */
function remembering(runtime: Runtime): Runtime {
  const answers = new Map<string, unknown>();
  let session: Promise<{ run(feeds: never): Promise<unknown> }> | undefined;
  return async () => {
    const real = await runtime();
    async function create(network: Uint8Array) {
      session ??= real.InferenceSession.create(network, real.sessionOptions);
      return {
        async run(feeds: { features: { data: Int32Array } }) {
          const key = feeds.features.data.join();
          if (!answers.has(key)) answers.set(key, await (await session!).run(feeds as never));
          return answers.get(key);
        },
      };
    }
    return { ...real, InferenceSession: { create } as unknown as typeof real.InferenceSession };
  };
}
const runtime = remembering(nodeRuntime);

async function load(changes: Partial<Manifest>): Promise<Transliterator> {
  await writeAside(path, `${JSON.stringify(Object.assign(manifest, changes))}\n`);
  return createTransliterator({ runtime, models });
}

/** Moves one setting at a time by its step, for as long as that gains more than `least`. */
async function climb<T extends Record<keyof T, number>>(
  start: T,
  steps: T,
  least: number,
  measure: (settings: T) => Promise<number> | number,
): Promise<T> {
  let [best, top] = [start, await measure(start)];
  for (let before = -Infinity; top > before; ) {
    before = top;
    for (const name of Object.keys(steps) as (keyof T)[]) {
      for (const sign of [1, -1]) {
        const tried = { ...best, [name]: Number((best[name] + sign * steps[name]).toFixed(2)) };
        const value = await measure(tried);
        if (value <= top + least) continue;
        [best, top] = [tried, value];
        break;
      }
    }
  }
  console.error(JSON.stringify(best), top.toFixed(3));
  return best;
}

const costSteps = { unknown: 1, compound: 1, rare: 0.75, commonLevel: 2, suffix: 0.4 };
const wordCosts = await climb(manifest.wordCosts, costSteps, 0.01, async (tried) => {
  if (Object.values(tried).some((cost) => cost <= 0)) return -Infinity;
  const all = scores(await run(await load({ wordCosts: tried }), rows, to));
  return all.reduce((sum, score) => sum + score) / all.length;
});

// Two readings with known settings give back each word's two inputs: the log odds of its share, and its cost.
const logit = (chance: number): number => Math.log(chance / (1 - chance));
const plain = await judgeWords(
  await load({ wordCosts, calibration: { slope: 1, bias: 0, cost: 0 } }),
  rows,
  to,
);
const costs = await judgeWords(await load({ calibration: { slope: 0, bias: 0, cost: -1 } }), rows, to);
const calibration = await climb(
  { slope: 1, bias: 0, cost: 0 },
  { slope: 0.02, bias: 0.05, cost: 0.02 },
  0,
  (tried) => {
    let likelihood = 0;
    for (const [at, { confidence, isRight }] of plain.entries()) {
      const odds = tried.slope * logit(confidence) + tried.bias - tried.cost * logit(costs[at]!.confidence);
      likelihood -= Math.log1p(Math.exp(isRight ? -odds : odds));
    }
    return likelihood / plain.length;
  },
);
await load({ calibration });
