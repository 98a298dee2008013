// Fits a tagger's word costs and confidences, or a chooser's confidences, on the dev rows, and writes them into its manifest.
// node scripts/run-ts.mjs benchmarks/accuracy/tune.ts DATA MODELS fa|tg
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { checkLanguage } from "@dabira/core/internal";
import { writeAside } from "@dabira/core/node";
import type { Runtime } from "@dabira/neural";
import type { Manifest } from "@dabira/neural/internal";
import type { Calibration } from "@dabira/rules/internal";
import { createTransliterator, type Transliterator } from "dabira";
import { nodeRuntime } from "dabira/node";
import { type JudgedWord, judgeWords } from "./confidence.ts";
import { roundTrip } from "./edited.ts";
import { climb, fitCalibration, logit } from "./fit.ts";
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
const remembered = remembering(nodeRuntime);

async function load(changes: Partial<Manifest>, runtime = remembered): Promise<Transliterator> {
  await writeAside(path, `${JSON.stringify(Object.assign(manifest, changes))}\n`);
  return createTransliterator({ runtime, models });
}

/** Two readings with known settings give back each word's two inputs: the log odds of its share, and its cost. */
async function calibrate(judge: (calibration: Calibration) => Promise<JudgedWord[]>): Promise<Calibration> {
  const plain = await judge({ slope: 1, bias: 0, cost: 0 });
  const costs = await judge({ slope: 0, bias: 0, cost: -1 });
  return fitCalibration(
    plain.map(({ confidence, isRight }, at) => ({
      odds: logit(confidence),
      cost: logit(costs[at]!.confidence),
      isRight,
    })),
  );
}

const { chooser } = manifest;
if (chooser) {
  const calibration = await calibrate(async (tried) => {
    const system = await load({ chooser: { ...chooser, calibration: tried } }, nodeRuntime);
    // Edited Tajik has fewer oddities of its own than the pairs, and is what people proofread towards.
    return to === "tg" ? (await roundTrip(system, data, "dev")).words : judgeWords(system, rows, to);
  });
  await load({ chooser: { ...chooser, calibration } });
} else {
  const costSteps = { unknown: 1, compound: 1, rare: 0.75, commonLevel: 2, suffix: 0.4 };
  const wordCosts = await climb(manifest.wordCosts, costSteps, 0.01, async (tried) => {
    if (Object.values(tried).some((cost) => cost <= 0)) return -Infinity;
    const all = scores(await run(await load({ wordCosts: tried }), rows, to));
    return all.reduce((sum, score) => sum + score) / all.length;
  });
  const calibration = await calibrate(async (tried) =>
    judgeWords(await load({ wordCosts, calibration: tried }), rows, to),
  );
  await load({ calibration });
}
