// The capitals of edited Tajik, after a trip to Farsi and back.
// node scripts/run-ts.mjs benchmarks/editing/capitals.ts DATA dev|test [ENGINE]
import { capitalScore } from "@dabira/bench";
import { checkOption, is } from "@dabira/core/internal";
import { createTransliterator, ENGINE_NAMES } from "dabira";
import { nodeRuntime } from "dabira/node";
import { roundTrip } from "../accuracy/edited.ts";
import { printHeader, printRow } from "../speed/measure.ts";

const [data = "", split = "dev", engine = "neural"] = process.argv.slice(2);
const system = createTransliterator({
  engine: checkOption(engine, "The engine", is.oneOf(ENGINE_NAMES)),
  runtime: nodeRuntime,
});
const { outputs, references } = await roundTrip(system, data, split);

/** The score leaves out the first word of each sentence, so this makes one sentence of a text, with a word before it. */
const runOn = (text: string): string => `ва ${text.replace(/[.!?…]/g, " ")}`;

printHeader("words", "precision", "recall", "F1");
for (const [name, form] of [
  ["inside sentences", (text: string) => text],
  ["all", runOn],
] as const) {
  const { precision, recall, f1 } = capitalScore(outputs.map(form), references.map(form));
  printRow(name, precision, recall, f1);
}
