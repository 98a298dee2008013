import { join } from "node:path";
import { type Config, parseConfig, readConfig, runBenchmark, textReport } from "@dabira/bench/experiment";
import { DabiraError } from "@dabira/core";
import { collect, filesOf, readPairs, type Source } from "@dabira/corpus/internal";
import { reading, sourceOf } from "../corpus/input.ts";
import { checkOutputs, filesIn } from "../corpus/output.ts";
import { say } from "../corpus/report.ts";
import type { BenchFlags } from "./options.ts";

async function configFor(flags: BenchFlags): Promise<Config> {
  const file = flags.config === undefined ? {} : await readConfig(flags.config);
  const { preset, to, seeds, minutes, by, jobs, timeout, python, columns, command = [] } = flags;
  const systems = [...(flags.systems ?? file.systems ?? []), ...command];
  const folded = flags.strict ? false : undefined;
  return parseConfig(file, {
    systems,
    preset,
    to,
    seeds,
    minutes,
    by,
    jobs,
    timeout,
    python,
    folded,
    columns: columns && [...columns],
  });
}

export async function bench(files: string[], flags: BenchFlags): Promise<void> {
  const config = await configFor(flags);
  const { dev = [], test = [], config: configFile = [], out } = flags;
  const inputs = [...(await filesOf([files, dev, test].flat())), configFile].flat();
  const own = [
    await filesIn(out, /^(?:report\.html|kept-rows\.txt)$/),
    await filesIn(join(out, "work"), /\.(?:csv|jsonl?|tsv)$/, true),
  ];
  await checkOutputs(own.flat(), inputs);
  const read = async (source: Source) =>
    reading("Reading", await filesOf(source), { ...flags, columns: config.columns }, (options) =>
      collect(readPairs(source, options)),
    );
  const runs = await runBenchmark({
    config,
    corpus: await read(sourceOf(files, flags)),
    dev: flags.dev === undefined ? undefined : await read(flags.dev),
    test: flags.test === undefined ? undefined : await read(flags.test),
    out: flags.out,
    worker: [process.execPath, process.argv[1]!, "bench-worker", flags.runtime],
    onMessage: say,
  });
  process.stdout.write(`${textReport(runs)}\n`);
  say(`Wrote ${join(flags.out, "report.html")}.`);
  const failed = runs.filter(({ status }) => status === "failed").length;
  if (failed > 0) throw new DabiraError("ENGINE_FAILED", `${failed} of ${runs.length} runs failed.`);
}
