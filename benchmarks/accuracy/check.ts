// Fails if a score on the dev rows is more than 0.3 worse than the recorded one, or corrections rise by 0.15.
// With --record, records the scores.
// node scripts/run-ts.mjs benchmarks/accuracy/check.ts DATA [--engine neural|lite] [--record]
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { correctionsScore } from "@dabira/bench";
import { checkOption, is } from "@dabira/core/internal";
import { createTransliterator } from "dabira";
import { roundTrip } from "./edited.ts";
import { CATEGORIES, readSplit, run, scores } from "./rows.ts";

const RECORD = "benchmarks/accuracy/dev-scores.json";
const TOLERANCE = 0.3;
const [CORRECTIONS, CORRECTIONS_TOLERANCE] = ["corrections per 100 words", 0.15];
const ENGINES = ["neural", "lite"] as const;

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { engine: { type: "string" }, record: { type: "boolean" } },
});
const [data = ""] = positionals;
const chosen = values.engine && checkOption(values.engine, "--engine", is.oneOf(ENGINES));
const rows = await readSplit(data, "dev");
const recorded: Record<string, Record<string, number>> = JSON.parse(readFileSync(RECORD, "utf8"));

for (const engine of chosen ? [chosen] : ENGINES) {
  const system = createTransliterator({ engine });
  const { outputs, references } = await roundTrip(system, data, "dev");
  const measured: Record<string, number> = {
    [CORRECTIONS]: Number(correctionsScore(outputs, references).score.toFixed(2)),
  };
  for (const to of ["tg", "fa"] as const) {
    for (const [at, score] of scores(await run(system, rows, to)).entries()) {
      measured[`${CATEGORIES[at]} to ${to}`] = Number(score.toFixed(2));
    }
  }
  if (values.record) {
    recorded[engine] = measured;
    writeFileSync(RECORD, `${JSON.stringify(recorded, null, 2)}\n`);
  }
  for (const [name, score] of Object.entries(measured)) {
    const before = recorded[engine]?.[name];
    const holds =
      before !== undefined &&
      (name === CORRECTIONS ? score <= before + CORRECTIONS_TOLERANCE : score >= before - TOLERANCE);
    console.log(`${holds ? "ok     " : "WORSE  "} ${engine}, ${name}: ${score} (recorded: ${before})`);
    if (!holds) process.exitCode = 1;
  }
}
