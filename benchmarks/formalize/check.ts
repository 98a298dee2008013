// Fails if a score of the formalizer is below the recorded one by more than its tolerance. With --record, records them.
// The model has trained on the dev rows, so their scores show a break in the code, and not its quality.
// node scripts/run-ts.mjs benchmarks/formalize/check.ts DATA [--record]
import { readFileSync, writeFileSync } from "node:fs";
import { createFormalizer } from "dabira";
import { bleuOf, heldOutFormal, readSplit, unchangedWords } from "./rows.ts";

const RECORD = "benchmarks/formalize/dev-scores.json";

const [data = "", flag] = process.argv.slice(2);
const rows = await readSplit(data, "dev");
const column = (name: keyof (typeof rows)[number]) => rows.map((row) => row[name]);
const formalizer = createFormalizer();
const { formalize } = formalizer;

const measured: [name: string, score: number, tolerance: number][] = [
  ["BLEU", bleuOf(await formalize(column("colloquial")), column("formal")), 0.3],
  ["BLEU on formal input", bleuOf(await formalize(column("formal")), column("formal")), 0.3],
  ["formal words unchanged", await unchangedWords(formalizer, await heldOutFormal(data)), 0.05],
];
if (flag === "--record") {
  const scores = Object.fromEntries(measured.map(([name, score]) => [name, Number(score.toFixed(2))]));
  writeFileSync(RECORD, `${JSON.stringify(scores, null, 2)}\n`);
}

const recorded: Record<string, number> = JSON.parse(readFileSync(RECORD, "utf8"));
for (const [name, score, tolerance] of measured) {
  const holds = score >= recorded[name]! - tolerance;
  console.log(`${holds ? "ok     " : "DROPPED"} ${name}: ${score.toFixed(2)} (recorded: ${recorded[name]})`);
  if (!holds) process.exitCode = 1;
}
