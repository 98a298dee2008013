// How the command's time and memory grow. Build first. With --huge: 1 GB through lite and 50 MB through neural.
// node scripts/run-ts.mjs benchmarks/speed/scaling.ts DATA [--huge]
import { appendFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createTransliterator } from "dabira";
import { nodeRuntime } from "dabira/node";
import { scratchFolder } from "../scratch.ts";
import { readBook } from "./inputs.ts";
import { printHeader, printRow, rateOf, runCommand } from "./measure.ts";

const [data = "", huge] = process.argv.slice(2);
const file = join(scratchFolder(), "input.txt");
const books = { fa: readBook(data, "fa"), tg: readBook(data, "tg") };

const SHAPES = {
  lines: (text: string) => text,
  "one line": (text: string) => text.replace(/\n/g, " "),
  "no spaces": (text: string) => text.replace(/\P{L}/gu, ""),
};

async function tenfold(): Promise<void> {
  printHeader("engine", "from", "shape", "characters", "seconds", "times a tenth's");
  for (const [engine, most] of [
    ["table", Infinity],
    ["lite", Infinity],
    ["neural", 200_000],
  ] as const) {
    const { transliterate } = createTransliterator({ engine, runtime: nodeRuntime });
    for (const [from, book] of Object.entries(books)) {
      for (const [shape, reshape] of Object.entries(SHAPES)) {
        const text = reshape(book).slice(0, most);
        const secondsOf = async (part: string): Promise<number> =>
          part.length / (await rateOf(transliterate, [part]));
        const tenth = Math.floor(text.length / 10);
        await secondsOf(text.slice(-tenth));
        const [small, large] = [await secondsOf(text.slice(0, tenth)), await secondsOf(text)];
        printRow(engine, from, shape, text.length, large, large / small);
      }
    }
  }
}

async function timeFile(text: string, copies: number, ...args: string[]): Promise<void> {
  writeFileSync(file, "");
  for (let copy = 0; copy < copies; copy++) appendFileSync(file, text);
  const { seconds, megabytes } = await runCommand([file, ...args]);
  const shape = text.includes("\n") ? "lines" : "one line";
  printRow(args.join(" "), `${(statSync(file).size / 1e6).toFixed(1)} MB, ${shape}`, seconds, megabytes);
}

if (!huge) await tenfold();
printHeader("command", "input", "seconds", "peak MB");
if (huge) {
  await timeFile(books.tg, 100, "--engine", "lite");
  await timeFile(books.tg, 5, "--engine", "neural");
} else {
  for (const jobs of ["1", "2"]) {
    await timeFile(books.tg.slice(0, 600_000), 1, "--runtime", "node", "--jobs", jobs);
    await timeFile(books.tg.slice(0, 100_000), 1, "--runtime", "wasm", "--jobs", jobs);
    await timeFile(books.tg, 5, "--engine", "lite", "--jobs", jobs);
  }
  await timeFile(SHAPES["one line"](books.fa), 5, "--engine", "lite");
}
