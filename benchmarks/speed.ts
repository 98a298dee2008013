// Times transliteration through the library and the command, on one thread. Build first.
// node scripts/run-ts.mjs benchmarks/speed.ts DATA
import { execFileSync } from "node:child_process";
import { createTransliterator } from "dabira";
import { nodeRuntime } from "dabira/node";
import { readSplit } from "./accuracy/rows.ts";

const [data = ""] = process.argv.slice(2);
const prose = (await readSplit(data, "test")).filter(({ category }) =>
  ["news", "blog", "scripture"].includes(category!),
);

async function secondsOf(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

console.log("| to | runtime | characters a second | one sentence | the command, one sentence |");
for (const [to, from] of [
  ["tg", "fa"],
  ["fa", "tg"],
] as const) {
  const lines = prose.map((row) => row[from]);
  const [warmUp, text, sentence] = [lines.slice(1, 50).join("\n"), lines.slice(50).join("\n"), lines[0]!];
  for (const [name, runtime] of [
    ["node", nodeRuntime],
    ["wasm", undefined],
  ] as const) {
    const { transliterate } = createTransliterator({ runtime, to });
    await transliterate(warmUp);
    const rate = text.length / (await secondsOf(() => transliterate(text)));
    const one = await secondsOf(() => transliterate(sentence));
    const args = ["packages/cli/dist/bin.js", "--runtime", name, "--text", sentence];
    const command = await secondsOf(() => execFileSync(process.execPath, args));
    const cells = [
      to,
      name,
      rate.toFixed(0),
      `${(1000 * one).toFixed(1)} ms (${sentence.length} characters)`,
      `${command.toFixed(2)} s`,
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
}
