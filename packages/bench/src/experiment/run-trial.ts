import { cpus } from "node:os";
import { join } from "node:path";
import { messageOf } from "@dabira/core/internal";
import { writePairs } from "@dabira/corpus";
import { askCommand, askWorker } from "../systems/ask.ts";
import type { ReadyEngine } from "../systems/engines.ts";
import { isTrained } from "../systems/registry.ts";
import { isUnavailable } from "../training/finetune.ts";
import { train } from "../training/train.ts";
import { categoryOf } from "./categories.ts";
import type { Settings } from "./config.ts";
import type { FinishedRun, Run } from "./run-file.ts";
import { scoreRun } from "./score.ts";
import type { Tools, Trial } from "./trial.ts";

async function finish(trial: Trial, settings: Settings, tools: Tools): Promise<FinishedRun> {
  const { head, system, split, from, work } = trial;
  const { method } = system;
  const { to } = head;
  const { task, timeout } = settings;
  const trained = isTrained(system) ? await train(trial, settings, tools) : undefined;
  const texts = split.test.map((row) => row[from]!);
  const request = {
    ...(trained?.engine ?? (method as ReadyEngine)),
    task,
    to,
    cache: join(work, "replies.jsonl"),
  };
  const { outputs, ...answers } =
    method.kind === "command"
      ? await askCommand(method.command, texts, to, timeout)
      : await askWorker(tools.worker, request, texts, timeout);
  const rows = split.test.map((row, at) => ({
    category: categoryOf(row, settings.by) ?? "",
    source: texts[at]!,
    reference: row[to]!,
    output: outputs[at]!,
  }));
  await writePairs(join(work, "outputs.csv"), [rows]);
  const { byRow, ...scores } = scoreRun(outputs, split.test, to, settings);
  return {
    ...head,
    status: "finished",
    rows: { train: split.train.length, dev: split.dev.length, test: split.test.length },
    ...scores,
    ...answers,
    recipe: trained?.recipe,
    training: trained?.training,
    machine: `${cpus()[0]?.model.trim() ?? process.arch}, Node ${process.versions.node}`,
    byRow,
  };
}

/** Trains, converts and scores. Whatever goes wrong is that run's failure alone. */
export function runTrial(trial: Trial, settings: Settings, tools: Tools): Promise<Run> {
  return finish(trial, settings, tools).catch((error: unknown) => ({
    ...trial.head,
    status: trial.system.method.kind === "finetune" && isUnavailable(error) ? "not run" : "failed",
    error: messageOf(error),
  }));
}
