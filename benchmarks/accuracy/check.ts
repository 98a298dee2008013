// Fails if a score on the dev rows is more than 0.3 below the recorded one. With --record, records the scores.
// node scripts/run-ts.mjs benchmarks/accuracy/check.ts DATA [--record]
import { readFileSync, writeFileSync } from "node:fs";
import { createTransliterator } from "dabira";
import { CATEGORIES, readSplit, run, scores } from "./rows.ts";

const RECORD = "benchmarks/accuracy/dev-scores.json";
const TOLERANCE = 0.3;

const [data = "", flag] = process.argv.slice(2);
const rows = await readSplit(data, "dev");
const system = createTransliterator();
const measured: Record<string, number> = {};
for (const to of ["tg", "fa"] as const) {
  for (const [at, score] of scores(await run(system, rows, to)).entries()) {
    measured[`${CATEGORIES[at]} to ${to}`] = Number(score.toFixed(2));
  }
}
if (flag === "--record") writeFileSync(RECORD, `${JSON.stringify(measured, null, 2)}\n`);

const recorded: Record<string, number> = JSON.parse(readFileSync(RECORD, "utf8"));
for (const [name, score] of Object.entries(measured)) {
  const holds = score >= recorded[name]! - TOLERANCE;
  console.log(`${holds ? "ok     " : "DROPPED"} ${name}: ${score} (recorded: ${recorded[name]})`);
  if (!holds) process.exitCode = 1;
}
