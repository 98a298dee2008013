import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { DabiraError, is } from "@dabira/core/internal";
import { fileError, writeAside } from "@dabira/core/node";
import * as v from "valibot";
import { check } from "./check.ts";
import { digestOf } from "./digest.ts";

export const RUN_VERSION = 1;

const measured = v.optional(v.number());
const byName = <Value>(value: v.GenericSchema<Value>) => v.record(v.string(), value);
const SCORE = v.object({
  name: v.string(),
  score: v.number(),
  low: measured,
  high: measured,
  signature: v.string(),
});

const HEAD = {
  version: v.literal(RUN_VERSION),
  system: v.string(),
  to: v.string(),
  seed: v.number(),
  fold: measured,
  note: v.optional(v.string()),
  sawTestRows: v.optional(is.flag),
  /** Digests of the rows and the protocol, and of the system's settings and budget. */
  protocol: v.string(),
  settings: v.string(),
  /** A digest of the script or model that the system names. */
  files: v.optional(v.string()),
};

export const TRAINING = v.object({
  /** On a GPU, wall time. */
  cpuSeconds: v.number(),
  gpu: v.nullish(v.string()),
  steps: v.number(),
  parameters: v.number(),
  peakBytes: measured,
  /** The loss for each token. */
  curve: v.array(v.object({ seconds: v.number(), train: v.nullish(v.number()), dev: v.nullish(v.number()) })),
});

const FINISHED = v.object({
  ...HEAD,
  status: v.literal("finished"),
  rows: v.object({ train: v.number(), dev: v.number(), test: v.number() }),
  folded: is.flag,
  scores: v.pipe(
    byName(SCORE),
    v.check((scores) => "chrf++" in scores, "has no chrf++."),
  ),
  /** chrF++ of the text as it is, where the scores are folded. */
  strict: measured,
  categories: v.array(v.object({ name: v.string(), rows: v.number(), scores: byName(v.number()) })),
  cost: v.object({
    rowMs: measured,
    rowCpuMs: measured,
    latencyMs: measured,
    latencyCpuMs: measured,
    peakBytes: measured,
    provider: v.optional(v.string()),
  }),
  badReplies: v.optional(byName(v.number())),
  recipe: v.optional(byName(v.unknown())),
  training: v.optional(TRAINING),
  machine: v.string(),
  /** For the paired tests: each test row's chrF++ and character edits. */
  byRow: v.object({ chrf: v.array(v.number()), edits: v.array(v.number()) }),
});

const FAILED = v.object({ ...HEAD, status: v.picklist(["failed", "not run"]), error: v.string() });

const RUN = v.variant("status", [FINISHED, FAILED]);

export type FinishedRun = v.InferOutput<typeof FINISHED>;
export type FailedRun = v.InferOutput<typeof FAILED>;
export type Run = FinishedRun | FailedRun;
export type RunHead = Omit<FailedRun, "status" | "error">;

const RUN_FILE = /^[^.].*\.to-.+\.seed-\d+(\.fold-\d+)?\.json$/;

/** The name of a run's file and of its work folder. */
export function idOf({ system, to, seed, fold }: Pick<Run, "system" | "to" | "seed" | "fold">): string {
  const safe = system.replace(/^\.|[^\w.-]+/g, "_").slice(0, 80);
  const name = safe === system ? safe : `${safe}-${digestOf([system]).slice(0, 6)}`;
  return `${name}.to-${to}.seed-${seed}${fold ? `.fold-${fold}` : ""}`;
}

export const pathOf = (folder: string, run: Run): string => join(folder, `${idOf(run)}.json`);

/** A field a line, with times and losses to five figures. Scores keep all of theirs. */
export function writeRun(folder: string, run: Run): Promise<void> {
  const round = (key: string, value: unknown) =>
    typeof value === "number" && /(Ms|[sS]econds|^train|^dev)$/.test(key) && value % 1
      ? Number(value.toPrecision(5))
      : value;
  const fields = Object.entries(run).filter(([, value]) => value !== undefined);
  const lines = fields.map(([name, value]) => `  "${name}": ${JSON.stringify(value, round)}`);
  return writeAside(pathOf(folder, run), `{\n${lines.join(",\n")}\n}\n`);
}

async function readRun(path: string): Promise<Run> {
  let run: { version?: number } | null;
  try {
    run = JSON.parse(await readFile(path, "utf8"));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw fileError("read", path, error);
    throw new DabiraError(
      "INVALID_INPUT",
      `The run file ${path} is not JSON. Remove it, and it is run again.`,
    );
  }
  if (Number(run?.version) > RUN_VERSION) {
    throw new DabiraError(
      "INVALID_INPUT",
      `${path} is of version ${run?.version}, and this release reads ${RUN_VERSION}. Upgrade dabira.`,
    );
  }
  return check(RUN, run, `The run file ${path}`);
}

/**
 * The runs in a benchmark's folder; none if there is no such folder.
 *
 * @example
 * const runs = await readRuns("runs/arabov");
 */
export async function readRuns(folder: string): Promise<Run[]> {
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") return [];
    throw fileError("read", folder, error);
  });
  const runs: Run[] = [];
  for (const name of names.sort()) if (RUN_FILE.test(name)) runs.push(await readRun(join(folder, name)));
  return runs;
}
