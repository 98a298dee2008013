// Records what the Python libraries say of the tests' own sentences, so that the tests need no Python.
// node scripts/run-ts.mjs benchmarks/metrics/record.ts
import { writeFileSync } from "node:fs";
import { SENTENCES, SETUPS } from "../../packages/metrics/test/cases.ts";
import { askPython } from "./oracle.ts";
import { pairedSamples } from "./samples.ts";
import { Random, searchLimitCorpus } from "./text.ts";

const random = new Random(2);
const written = {
  hypotheses: SENTENCES.map((texts) => texts[0]),
  references: SENTENCES.map((texts) => texts.slice(1)),
};

/** Each input with Python's answer. `shared` is sent with every input, but not recorded. */
function answered(kind: string, inputs: object[], shared: object = {}): string[] {
  const answers = askPython<object>(inputs.map((input) => ({ kind, ...shared, ...input })));
  return inputs.map((input, i) => JSON.stringify({ version: 1, kind, ...input, answer: answers[i] }));
}

const lines = [
  ...answered("score", SETUPS, written),
  ...answered("score", [{ metric: "ter", options: {}, ...searchLimitCorpus(random) }]),
  ...answered("tests", pairedSamples(random, [3, 9, 14, 51])),
];
writeFileSync("packages/metrics/test/recorded.jsonl", `${lines.join("\n")}\n`);
