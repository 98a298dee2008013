// For test_seq2seq.py: prints what each exported model answers, on each runtime and with each beam.
import { join } from "node:path";
import { nodeRuntime } from "@dabira/neural/node";
import { createSeq2seqEngine } from "@dabira/neural/seq2seq";
import { wasmRuntime } from "@dabira/neural/wasm";

const { folder, names, beams, phrases } = JSON.parse(process.argv[2]!);
const answers: Record<string, Record<string, string[][]>> = {};
for (const name of names) {
  for (const [label, runtime] of Object.entries({ wasm: wasmRuntime, node: nodeRuntime })) {
    const byBeam = [];
    for (const beam of beams) {
      const engine = createSeq2seqEngine({ runtime, models: join(folder, name), beam });
      byBeam.push((await engine.convert(phrases, { to: "fa" })).map(({ text }) => text));
      await engine.dispose?.();
    }
    answers[name] = { ...answers[name], [label]: byBeam };
  }
}
console.log(JSON.stringify(answers));
