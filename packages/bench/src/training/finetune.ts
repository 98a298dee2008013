import { join } from "node:path";
import { type Language, messageOf } from "@dabira/core/internal";
import { type Row, writePairs } from "@dabira/corpus";
import { toModelText } from "@dabira/neural/pretrained";
import { refuse } from "../experiment/check.ts";
import type { Settings } from "../experiment/config.ts";
import type { Trial } from "../experiment/trial.ts";
import { ProcessError, runProcess } from "../systems/process.ts";

/** The exit code for a base model or a Python package that cannot be had. */
const UNAVAILABLE = 3;

export const isUnavailable = (error: unknown): boolean =>
  error instanceof ProcessError && error.exitCode === UNAVAILABLE;

/** The arguments of Python that fine-tune this trial's model; none if it is of another kind. */
export function finetuningArguments(
  { system: { method }, head, work }: Trial,
  settings: Settings,
): string[] | undefined {
  if (method.kind !== "finetune") return undefined;
  const flags = {
    dev: join(work, "dev.jsonl"),
    to: settings.task === "formalize" ? "formal" : head.to,
    out: work,
    work,
    seed: head.seed,
    minutes: settings.minutes,
    threads: settings.threads,
  };
  return [
    ...["-m", "dabira_training.pretrained", method.recipe, join(work, "train.jsonl")],
    ...Object.entries(flags).map(([name, value]) => `--${name}=${value}`),
    ...Object.entries(method.settings).map(([name, value]) => `--set=${name}=${value}`),
  ];
}

/** Has Python check the recipe and its settings, which it does without loading a model. */
export async function checkFinetuning(trial: Trial, settings: Settings, python: string): Promise<void> {
  const args = finetuningArguments(trial, settings);
  if (!args) return;
  await runProcess([python, ...args, "--check"], settings).catch((error: unknown) => {
    throw refuse(`The system "${trial.system.name}" cannot be used. ${messageOf(error)}`);
  });
}

export async function writeFinetuningPairs(
  { work, from, head: { to }, split }: Trial,
  dev: readonly Row[],
  { task }: Settings,
): Promise<void> {
  const shown = (row: Row, column: string) =>
    toModelText(row[column]!, task === "formalize" ? "fa" : (column as Language));
  for (const [name, rows] of Object.entries({ train: split.train, dev })) {
    const pairs = rows.map((row) => ({ source: shown(row, from), target: shown(row, to) }));
    await writePairs(join(work, `${name}.jsonl`), [pairs]);
  }
}
