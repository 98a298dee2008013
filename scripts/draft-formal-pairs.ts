// Prints pairs for the formalizer to train on: colloquial text, and what a draft model and a table of readings make of it.
// node scripts/run-ts.mjs scripts/draft-formal-pairs.ts MODELS TEXT READINGS
import { readFileSync } from "node:fs";
import { parseTable, toSegment } from "@dabira/core/internal";
import { loadChooser, withContext } from "@dabira/formal/internal";
import { wasmRuntime } from "@dabira/neural/wasm";

/** A word that the draft is less sure of is left without a reading. */
const SURE = 0.75;
const UNKNOWN = "?";

const [models = "", text = "", table = ""] = process.argv.slice(2);
const given = new Map(
  parseTable(readFileSync(table, "utf8")).map(([line, word, use, formal]) => [
    `${line} ${word} ${use}`,
    formal === "=" ? word : formal,
  ]),
);
const chooser = await loadChooser(() => wasmRuntime({}), models);

console.log("colloquial\tformal");
for (const [index, line] of readFileSync(text, "utf8").split("\n").entries()) {
  const chosen = await chooser.choose(toSegment(line, "fa").text);
  const uses = new Map<string, number>();
  const formal = withContext(chosen).map(({ token, readings: [best] }, at) => {
    if (!best) return token.text;
    uses.set(token.text, (uses.get(token.text) ?? 0) + 1);
    const isSure = best.confidence >= SURE && best.reading === chosen[at]!.readings[0]!.reading;
    return (
      given.get(`${index + 1} ${token.text} ${uses.get(token.text)}`) ??
      (isSure || best.confidence === 1 ? best.reading.text : UNKNOWN)
    );
  });
  if (formal.length > 0) console.log(`${line}\t${formal.join(" ")}`);
}
