import { join } from "node:path";
import { isTrained, type System } from "../systems/registry.ts";
import type { Settings } from "./config.ts";
import { digestOf } from "./digest.ts";
import { idOf, RUN_VERSION, type RunHead } from "./run-file.ts";
import type { Split } from "./splits.ts";

/** A run that is yet to be made. */
export interface Trial {
  id: string;
  head: RunHead;
  system: System;
  split: Split;
  /** The column that it reads. */
  from: string;
  /** The folder of its examples, checkpoint, model and outputs. */
  work: string;
}

function headOf(
  system: System,
  to: string,
  { seed, fold }: Split,
  settings: Settings,
  protocol: string,
): RunHead {
  const budget = isTrained(system) && [settings.minutes, settings.steps, settings.threads];
  const digest = digestOf([system.method, budget]);
  return {
    version: RUN_VERSION,
    system: system.name,
    to,
    seed,
    fold,
    note: system.note,
    sawTestRows: system.sawTestRows,
    protocol,
    settings: digest,
  };
}

export function trialsOf(
  splits: readonly Split[],
  settings: Settings,
  protocol: string,
  out: string,
): Trial[] {
  return splits.flatMap((split) =>
    settings.systems.flatMap((system) =>
      settings.to
        .filter((to) => system.to?.includes(to) ?? true)
        .map((to) => {
          const head = headOf(system, to, split, settings, protocol);
          const from = settings.columns.find((column) => column !== to)!;
          return { id: idOf(head), head, system, split, from, work: join(out, "work", idOf(head)) };
        }),
    ),
  );
}

export interface Tools {
  python: string;
  worker: readonly string[];
  say(message: string): void;
}
