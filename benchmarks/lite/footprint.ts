// Each lite import's size as a browser gets it, and its time to a first answer. Fails if one direction is over 1 MB.
// node scripts/run-ts.mjs benchmarks/lite/footprint.ts
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { scratchFolder } from "../scratch.ts";
import { printHeader, printRow } from "../speed/measure.ts";

const MOST_BYTES = 1e6;
const RUNS = 7;
const [TAJIK, FARSI] = ["Душанбе пойтахти Тоҷикистон аст.", "دوشنبه پایتخت تاجیکستان است."];
const ENTRIES = { "lite/to-fa": [TAJIK], "lite/to-tg": [FARSI], lite: [TAJIK, FARSI] };

/** The milliseconds, by the clock and of CPU, that a new process takes to import a bundle and convert. */
function timeStart(bundle: string, texts: string[]): [clock: number, cpu: number] {
  const script = `
    const [began, used] = [performance.now(), process.cpuUsage()];
    (await import(${JSON.stringify(pathToFileURL(bundle))})).transliterate(${JSON.stringify(texts)});
    const { user, system } = process.cpuUsage(used);
    console.log(JSON.stringify([performance.now() - began, (user + system) / 1000]));`;
  return JSON.parse(
    execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" }),
  );
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;

const bundle = join(scratchFolder(), "bundle.mjs");
printHeader("import", "minified, kB", "gzipped, kB", "first answer, ms", "its CPU, ms");
for (const [entry, texts] of Object.entries(ENTRIES)) {
  const flags = [
    "--bundle",
    "--minify",
    "--format=esm",
    "--platform=browser",
    "--loader:.tsv=text",
    "--log-level=error",
  ];
  execFileSync("node_modules/.bin/esbuild", [
    `packages/dabira/src/${entry}.ts`,
    ...flags,
    "--tsconfig=tsconfig.json",
    `--outfile=${bundle}`,
  ]);
  const code = readFileSync(bundle);
  const gzipped = gzipSync(code).length;
  const times = Array.from({ length: RUNS }, () => timeStart(bundle, texts));
  const [clock, cpu] = [median(times.map(([time]) => time)), median(times.map(([, time]) => time))];
  printRow(`dabira/${entry}`, code.length / 1000, gzipped / 1000, clock, cpu);
  if (gzipped > texts.length * MOST_BYTES) process.exitCode = 1;
}
