import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { DabiraError } from "@dabira/core";
import { fileError, writeAside } from "@dabira/core/node";
import { z } from "zod";
import { check } from "./check.ts";
import { digestOf } from "./digest.ts";

export const RUN_VERSION = 1;

const measured = z.number().optional();
const byName = <Value>(value: z.ZodType<Value>) => z.record(z.string(), value);
const SCORE = z.object({
  name: z.string(),
  score: z.number(),
  low: measured,
  high: measured,
  signature: z.string(),
});

const HEAD = {
  version: z.literal(RUN_VERSION),
  system: z.string(),
  to: z.string(),
  seed: z.number(),
  fold: measured,
  note: z.string().optional(),
  /** Digests of the rows and the protocol, and of the system's settings and budget. */
  protocol: z.string(),
  settings: z.string(),
};

export const TRAINING = z.object({
  /** On a GPU, wall time. */
  cpuSeconds: z.number(),
  gpu: z.string().nullish(),
  steps: z.number(),
  parameters: z.number(),
  peakBytes: measured,
  /** The loss for each token. */
  curve: z.array(z.object({ seconds: z.number(), train: z.number().nullish(), dev: z.number().nullish() })),
});

const FINISHED = z.object({
  ...HEAD,
  status: z.literal("finished"),
  rows: z.object({ train: z.number(), dev: z.number(), test: z.number() }),
  folded: z.boolean(),
  scores: byName(SCORE).refine((scores) => "chrf++" in scores, "chrf++ is missing"),
  /** chrF++ of the text as it is, where the scores are folded. */
  strict: measured,
  categories: z.array(z.object({ name: z.string(), rows: z.number(), scores: byName(z.number()) })),
  cost: z.object({
    rowMs: measured,
    rowCpuMs: measured,
    latencyMs: measured,
    latencyCpuMs: measured,
    peakBytes: measured,
    provider: z.string().optional(),
  }),
  badReplies: byName(z.number()).optional(),
  recipe: byName(z.unknown()).optional(),
  training: TRAINING.optional(),
  machine: z.string(),
  /** For the paired tests: each test row's chrF++ and character edits. */
  byRow: z.object({ chrf: z.array(z.number()), edits: z.array(z.number()) }),
});

const FAILED = z.object({ ...HEAD, status: z.enum(["failed", "not run"]), error: z.string() });

const RUN = z.discriminatedUnion("status", [FINISHED, FAILED]);

export type FinishedRun = z.infer<typeof FINISHED>;
export type FailedRun = z.infer<typeof FAILED>;
export type Run = FinishedRun | FailedRun;
export type RunHead = Omit<FailedRun, "status" | "error">;

const RUN_FILE = /^[^.].*\.to-.+\.seed-\d+(\.fold-\d+)?\.json$/;

/** The name of a run's file and of its work folder. */
export function idOf({ system, to, seed, fold }: Pick<Run, "system" | "to" | "seed" | "fold">): string {
  const safe = system.replace(/^\.|[^\w.-]+/g, "_").slice(0, 80);
  const name = safe === system ? safe : `${safe}-${digestOf([system]).slice(0, 6)}`;
  return `${name}.to-${to}.seed-${seed}${fold ? `.fold-${fold}` : ""}`;
}

/** A field a line, with times and losses to five figures. Scores keep all of theirs. */
export function writeRun(folder: string, run: Run): Promise<void> {
  const round = (key: string, value: unknown) =>
    typeof value === "number" && /(Ms|[sS]econds|^train|^dev)$/.test(key) && value % 1
      ? Number(value.toPrecision(5))
      : value;
  const fields = Object.entries(run).filter(([, value]) => value !== undefined);
  const lines = fields.map(([name, value]) => `  "${name}": ${JSON.stringify(value, round)}`);
  return writeAside(join(folder, `${idOf(run)}.json`), `{\n${lines.join(",\n")}\n}\n`);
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
