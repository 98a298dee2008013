import { stat } from "node:fs/promises";
import { join } from "node:path";
import { checkOptions, type DabiraError, is } from "@dabira/core/internal";
import { writeAside } from "@dabira/core/node";
import { htmlReport } from "../report/pages.ts";
import { isTrained } from "../systems/registry.ts";
import { checkFinetuning } from "../training/finetune.ts";
import { findPython } from "../training/python.ts";
import { claimWork } from "../training/train.ts";
import { createRespeller } from "./categories.ts";
import { refuse } from "./check.ts";
import { keepClean } from "./cleaning.ts";
import { type Config, type Settings, toSettings } from "./config.ts";
import { ownFilesOf } from "./own-files.ts";
import { idOf, pathOf, type Run, readRuns, writeRun } from "./run-file.ts";
import { runTrial } from "./run-trial.ts";
import { checkData, type Data, protocolOf, splitsOf } from "./splits.ts";
import { type Trial, trialsOf } from "./trial.ts";

const ROWS = is.list("an array of rows", 0);

export interface BenchmarkOptions extends Data {
  config: Config;
  /** The folder of the run files and the report. */
  out: string;
  /** A command that calls `serveSystem`. Default: `dabira bench-worker`. */
  worker?: readonly string[];
  /** Takes a line about each step. */
  onMessage?: (message: string) => void;
}

const mismatch = (what: string): DabiraError => refuse(`${what}. Remove it, or name another --out.`);

/** Finds what would stop a run hours from now. Gives the Python to train with, if any is needed. */
async function checkTrials(trials: readonly Trial[], settings: Settings): Promise<string> {
  const systems = [...new Set(trials.map(({ system }) => system))];
  for (const { name, method } of systems) {
    if (method.kind !== "engine" || !method.argument) continue;
    // A client sends nothing until it is asked.
    if (method.engine === "llm") (await import("../llm.ts")).createChatClient({ model: method.argument });
    else if (!(await stat(method.argument).catch(() => undefined))?.isDirectory()) {
      throw refuse(`The system "${name}" needs the folder ${method.argument}, and there is none.`);
    }
  }
  if (!systems.some(isTrained)) return "";
  const python = await findPython(settings);
  for (const system of systems) {
    await checkFinetuning(trials.find((trial) => trial.system === system)!, settings, python);
  }
  return python;
}

/**
 * Forgets the runs of each system whose script or model has changed since, so that they are made again. The runs
 * that stay take their notes from the config as it now is.
 */
async function refresh(
  runs: Map<string, Run>,
  trials: readonly Trial[],
  { systems, columns }: Settings,
  out: string,
  say: (message: string) => void,
): Promise<void> {
  for (const { name, method, note, sawTestRows } of systems) {
    const files = await ownFilesOf(method, columns, out);
    for (const { head } of trials) if (head.system === name) head.files = files?.digest;
    for (const [id, run] of runs) {
      if (run.system !== name || run.status !== "finished") continue;
      // A run file from release 0.1.0 has no digest, but it has a time.
      const isStale =
        files &&
        (run.files ? run.files !== files.digest : files.changedAt > (await stat(pathOf(out, run))).mtimeMs);
      if (isStale) {
        say(`The files of "${name}" have changed, so the score of ${id} is out of date.`);
        runs.delete(id);
      } else if ((note && note !== run.note) || (sawTestRows ?? run.sawTestRows) !== run.sawTestRows) {
        run.note = note ?? run.note;
        run.sawTestRows = sawTestRows ?? run.sawTestRows;
        await writeRun(out, { ...run, files: files?.digest });
      }
    }
  }
}

/**
 * Makes each run that `out` lacks, and writes `out/report.html`. It gives the runs that the config names. A system
 * that fails gets a run with that `status`, and is tried again the next time.
 *
 * @example
 * const corpus = await collect(readPairs("pairs.tsv"));
 * const runs = await runBenchmark({ corpus, config: { systems: ["table", "neural"] }, out: "runs/ready" });
 */
export async function runBenchmark(options: BenchmarkOptions): Promise<Run[]> {
  checkOptions(options, {
    corpus: is.required(ROWS),
    dev: ROWS,
    test: ROWS,
    config: is.anything,
    out: is.required(is.name("a folder's path")),
    worker: is.list("a command and its arguments"),
    onMessage: is.callback,
  });
  const { config, out, worker = ["dabira", "bench-worker"], onMessage: say = () => {}, ...given } = options;
  const settings = toSettings(config);
  checkData(given, settings);
  const respell = createRespeller(settings.by);
  const data: Data = {
    corpus: respell(given.corpus),
    dev: given.dev && respell(given.dev),
    test: given.test && respell(given.test),
  };
  const protocol = protocolOf(data, settings);
  const runs = new Map((await readRuns(out)).map((run) => [idOf(run), run]));
  const finished = [...runs.values()].filter(({ status }) => status === "finished");
  if (finished.some((run) => run.protocol !== protocol)) {
    throw mismatch(`${out} holds runs on other rows, or under another protocol`);
  }
  const corpus = settings.clean ? await keepClean(data.corpus, settings, out, protocol) : data.corpus;
  if (settings.clean)
    say(`Cleaning left out ${data.corpus.length - corpus.length} of ${data.corpus.length} rows.`);
  const trials = trialsOf(await splitsOf({ ...data, corpus }, settings, say), settings, protocol, out);
  if (trials.length === 0) throw refuse(`No system converts to ${settings.to.join(" or ")}.`);
  for (const { head } of trials) {
    const other = finished.find((run) => run.system === head.system && run.settings !== head.settings);
    if (other) throw mismatch(`${pathOf(out, other)} is a run of "${head.system}" with other settings`);
  }
  await refresh(runs, trials, settings, out, say);
  const pending = trials.filter(({ id }) => runs.get(id)?.status !== "finished");
  const python = await checkTrials(pending, settings);
  for (const trial of pending) await claimWork(trial, runs.has(trial.id));

  // The first one also shows that the folder can be written.
  let reported = Promise.resolve();
  const report = (): Promise<void> => {
    const page = htmlReport([...runs.values()], { baseline: settings.baseline });
    reported = reported.then(() => writeAside(join(out, "report.html"), page));
    return reported;
  };
  await report();
  if (pending.length < trials.length) say(`Skipped ${trials.length - pending.length} finished run(s).`);

  const queue = pending.entries();
  async function work(): Promise<void> {
    for (const [at, trial] of queue) {
      const tell = (message: string): void => say(`[${at + 1}/${pending.length}] ${trial.id}: ${message}`);
      const run = await runTrial(trial, settings, { python, worker, say: tell });
      await writeRun(out, run);
      runs.set(trial.id, run);
      tell(
        run.status === "finished"
          ? `chrF++ ${run.scores["chrf++"]!.score.toFixed(2)}`
          : `${run.status}. ${run.error}`,
      );
      await report();
    }
  }
  await Promise.all(Array.from({ length: settings.jobs }, work));
  return trials.map(({ id }) => runs.get(id)!);
}
