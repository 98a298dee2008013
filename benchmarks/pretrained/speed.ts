// CPU seconds to decode with a model of ByT5-small's size, against PyTorch. PYTHON names the interpreter.
import assert from "node:assert/strict";
import { tokenLimit } from "@dabira/neural/internal";
import { loadWriter } from "../../packages/neural/src/pretrained/writer.ts";
import { inScratch } from "./python.ts";

const TEXT = "Баҳор ба деҳаи мо омад.";
const { folder, printed } = inScratch("speed.py", TEXT, String(tokenLimit(TEXT)));
const writer = await loadWriter(folder, "fa");
await writer.write(["а"]);
for (const [lines, pytorch] of Object.entries<number>(JSON.parse(printed))) {
  const began = process.cpuUsage();
  const answers = await writer.write(Array(Number(lines)).fill(TEXT));
  const { user, system } = process.cpuUsage(began);
  // Random weights never write the end mark, so both sides take the same number of steps.
  assert(answers.every(({ status }) => status === "cut-off"));
  const ours = (user + system) / 1e6;
  console.log(
    `${lines} of ${tokenLimit(TEXT)} tokens: ${ours.toFixed(2)} s, PyTorch ${pytorch.toFixed(2)} s, ratio ${(pytorch / ours).toFixed(2)}`,
  );
}
await writer.release();
