// Checks the package's size, that it tree-shakes, and its memory over a million segments. Fails past the limits.
// node scripts/run-ts.mjs benchmarks/metrics/footprint.ts [SEGMENTS]
import { execFileSync } from "node:child_process";
import { gzipSync } from "node:zlib";
import { Accumulator, bleuMetric, chrfMetric, terMetric } from "@dabira/metrics";
import { corpusOf, plainSentences, Random } from "./text.ts";

function report(subject: string, value: number, limit: number, unit: string): void {
  console.log(`${subject}: ${value.toFixed(1)} ${unit} (limit ${limit})`);
  if (value > limit) process.exitCode = 1;
}

function gzippedKilobytes(names: string): number {
  const input = `export ${names} from "./packages/metrics/src/index.ts";`;
  const flags = ["--bundle", "--minify", "--format=esm", "--platform=browser"];
  return gzipSync(execFileSync("node_modules/.bin/esbuild", flags, { input })).length / 1000;
}

report("Everything, minified and gzipped", gzippedKilobytes("*"), 20, "kB");
report("chrf alone", gzippedKilobytes("{ chrf }"), 5, "kB");
report("wilcoxon alone", gzippedKilobytes("{ wilcoxon }"), 2, "kB");

const segments = Number(process.argv[2] ?? 1_000_000);
const random = new Random(4);
const totals = [chrfMetric({ wordOrder: 2 }), bleuMetric(), terMetric()].map(
  (metric) => new Accumulator(metric),
);
const sentences = plainSentences(random, 10_000);
for (let i = 0; i < segments; i++) {
  // The number makes every segment distinct.
  const { hypotheses, references } = corpusOf([`${i} ${random.pick(sentences)}`], random, 0.25);
  for (const total of totals) total.add(hypotheses[0]!, references[0]!);
}
const scores = totals.map((total) => total.result()).map(({ name, score }) => `${name} ${score.toFixed(2)}`);
report(
  `Peak memory for ${segments} segments (${scores.join(", ")})`,
  process.resourceUsage().maxRSS * 1024e-6,
  500,
  "MB",
);
