// Times chrF++, BLEU and TER against sacreBLEU. Each timing has a process of its own, so neither side has a warm cache.
// node scripts/run-ts.mjs benchmarks/metrics/speed.ts [DATA_FOLDER] [--sizes 2000,100000] [--runs 5]
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { corpusScore } from "@dabira/metrics";
import { metricOf, type Setup } from "../../packages/metrics/test/cases.ts";
import { askPython } from "./oracle.ts";
import { type Corpus, corpusOf, plainSentences, Random, realSentences } from "./text.ts";

/** In seconds. CPU time includes the threads that compile and collect garbage. */
interface Timing {
  score: number;
  cpu: number;
  wall: number;
}

const SETUPS: Setup[] = [
  { metric: "chrf", options: { wordOrder: 2 } },
  { metric: "bleu", options: {} },
  { metric: "ter", options: {} },
];

function time(job: Setup & Corpus): Timing {
  // The clock comes first: its first use loads a module.
  const [wallBefore, cpuBefore] = [performance.now(), process.cpuUsage()];
  const { score } = corpusScore(metricOf(job), job.hypotheses, job.references);
  const { user, system } = process.cpuUsage(cpuBefore);
  return { score, cpu: (user + system) / 1e6, wall: (performance.now() - wallBefore) / 1e3 };
}

/** The first call in a new process, which pays for compiling, and the fifth. */
function timeInNewProcess(job: Setup & Corpus): [Timing, Timing] {
  const input = JSON.stringify(job);
  return JSON.parse(
    execFileSync(process.execPath, [process.argv[1]!, "--child"], { input, encoding: "utf8" }),
  );
}

/** Of the timings in one column, the one with the median CPU time. */
const medianOf = (runs: Timing[][], column: number): Timing =>
  runs.map((run) => run[column]!).sort((a, b) => a.cpu - b.cpu)[runs.length >> 1]!;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sizes: { type: "string", default: "2000,100000" },
    runs: { type: "string", default: "5" },
    child: { type: "boolean" },
  },
});

if (values.child) {
  const job = JSON.parse(readFileSync(0, "utf8"));
  const timings = Array.from({ length: 5 }, () => time(job));
  console.log(JSON.stringify([timings[0], timings[4]]));
} else {
  const [dataFolder] = positionals;
  const rows = values.sizes.split(",").flatMap((size) => {
    const random = new Random(3);
    const texts = dataFolder
      ? realSentences(random, Number(size), dataFolder)
      : plainSentences(random, Number(size));
    const corpus = corpusOf(texts, random, 0.25);
    return SETUPS.map((setup) => {
      const job = { kind: "time", ...setup, ...corpus };
      const runs = Array.from({ length: Number(values.runs) }, () => [
        askPython<Timing>([job])[0]!,
        ...timeInNewProcess(job),
      ]);
      const [python, first, later] = [medianOf(runs, 0), medianOf(runs, 1), medianOf(runs, 2)];
      if (!(Math.abs(first.score - python.score) <= 1e-9))
        throw new Error(`${setup.metric} differs from sacreBLEU.`);
      const ms = ({ cpu, wall }: Timing) => `${(cpu * 1e3).toFixed(1)} / ${(wall * 1e3).toFixed(1)}`;
      const ratio = ({ cpu, wall }: Timing) =>
        `${(python.cpu / cpu).toFixed(1)} / ${(python.wall / wall).toFixed(1)}`;
      return {
        metric: setup.metric,
        segments: new Set(texts).size,
        sacreBLEU: ms(python),
        "first call": ms(first),
        "fifth call": ms(later),
        "first, times": ratio(first),
        "fifth, times": ratio(later),
      };
    });
  });
  console.log(`${dataFolder ? "Real" : "Generated"} text. Milliseconds, CPU / wall.`);
  console.table(rows);
}
