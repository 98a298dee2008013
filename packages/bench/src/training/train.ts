import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Language } from "@dabira/core";
import { writeAside } from "@dabira/core/node";
import { collect, type Row, sample, writePairs } from "@dabira/corpus";
import { writeExamples } from "@dabira/train";
import { check, refuse } from "../experiment/check.ts";
import type { Settings } from "../experiment/config.ts";
import { type FinishedRun, TRAINING } from "../experiment/run-file.ts";
import type { Tools, Trial } from "../experiment/trial.ts";
import type { ReadyEngine } from "../systems/engines.ts";
import { runProcess } from "../systems/process.ts";
import { isTrained } from "../systems/registry.ts";
import { finetuningArguments, writeFinetuningPairs } from "./finetune.ts";
import type { Recipe } from "./recipes.ts";
import { writeTokenPairs } from "./write-pairs.ts";

const JOB_FORMAT = 1;
/** The dev loss is measured a dozen times, outside the budget, so it takes a sample. */
const DEV_ROWS = 300;
/** A year, for a run that only `steps` bound. */
const NO_LIMIT = 525_600;

/** Holds the digests of the run that a work folder belongs to. It is written once the examples are. */
const OWNER = "run.txt";
const ownerOf = ({ head }: Trial): string => `${head.protocol} ${head.settings}\n`;

/** Refuses to go on from a checkpoint of other rows or settings, unless that run had failed. */
export async function claimWork(trial: Trial, hasFailed: boolean): Promise<void> {
  const owner = isTrained(trial.system) && (await readFile(join(trial.work, OWNER), "utf8").catch(() => ""));
  if (!owner || owner === ownerOf(trial)) return;
  if (hasFailed) return rm(trial.work, { recursive: true });
  throw refuse(`${trial.work} holds a model with other rows or settings. Remove it, or name another --out.`);
}

async function writeJob(
  { head, split, work }: Trial,
  recipe: Recipe,
  dev: readonly Row[],
  settings: Settings,
): Promise<void> {
  const { minutes = NO_LIMIT, steps, threads } = settings;
  const { seed } = head;
  const to = head.to as Language;
  if (recipe.family === "tagger") {
    const paths = [join(work, "train.jsonl"), join(work, "dev.jsonl")] as const;
    const sides = (rows: readonly Row[]) => [rows.map(({ tg, fa }) => ({ tg: tg!, fa: fa! }))];
    await writePairs(paths[0], sides(split.train));
    await writePairs(paths[1], sides(dev));
    await writeExamples(work, { to, seed, pairs: [paths[0]], dev: dev.length > 0 ? [paths[1]] : [] });
  } else await writeTokenPairs(work, { train: split.train, dev }, { to, ...recipe });
  await writeAside(
    join(work, "job.json"),
    JSON.stringify({ format: JOB_FORMAT, to, seed, minutes, steps, threads, recipe }),
  );
}

/** Trains a trial's model, or goes on from where it was stopped. Gives the engine that runs it. */
export async function train(
  trial: Trial,
  settings: Settings,
  { python, say }: Tools,
): Promise<Pick<FinishedRun, "recipe" | "training"> & { engine: ReadyEngine }> {
  const { work, split, system } = trial;
  const recipe = system.method.kind === "train" ? system.method.recipe : undefined;
  if (!existsSync(join(work, OWNER))) {
    const dev =
      split.dev.length > DEV_ROWS
        ? await collect(sample(split.dev, { size: DEV_ROWS, by: settings.by }))
        : split.dev;
    await (recipe ? writeJob(trial, recipe, dev, settings) : writeFinetuningPairs(trial, dev, settings));
    await writeAside(join(work, OWNER), ownerOf(trial));
  }
  const result = join(work, "result.json");
  let peakBytes: number | undefined;
  if (!existsSync(result)) {
    const args = finetuningArguments(trial, settings) ?? ["-m", "dabira_training.bench", work];
    const onLog = (text: string): void => {
      for (const line of text.match(/\S.*/g) ?? []) say(line);
    };
    ({ peakBytes } = await runProcess([python, ...args], { timeout: settings.timeout, onLog }));
    await rm(join(work, "checkpoint.pt"), { force: true });
  }
  const training = check(TRAINING, { peakBytes, ...JSON.parse(await readFile(result, "utf8")) }, result);
  if (!recipe) return { training, engine: { engine: "pretrained", argument: work } };
  const engine: ReadyEngine =
    recipe.family === "tagger" ? { engine: "neural" } : { engine: "seq2seq", beam: recipe.beam };
  return { training, recipe, engine: { ...engine, argument: work } };
}
