// Time and peak memory of the command on large files, and time through the library on the smallest.
// node scripts/run-ts.mjs benchmarks/corpus/scale.ts DATA [BIN] [ROWS…]
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { clean, collect, describe, type Pair, readPairs, split, writePairs } from "@dabira/corpus";
import { timed } from "./timing.ts";

const [data = "", bin = "packages/cli/dist/bin.js", ...given] = process.argv.slice(2);
const sizes = given.length > 0 ? given.map(Number) : [300_000, 3_000_000];
const train = await collect(readPairs(join(data, "pairs/train.tsv.gz")));
const words = train.filter(({ category }) => category === "dictionary");

/** The training rows again and again, each time with another word added, so that they stay distinct. */
function* rowsOf(size: number): Generator<Pair[]> {
  for (let start = 0; start < size; start += 1000) {
    yield Array.from({ length: Math.min(1000, size - start) }, (_, offset) => {
      const at = start + offset;
      const [row, word] = [train[at % train.length]!, words[at % words.length]!];
      return {
        ...row,
        tg: `${row.tg} ${word.tg}`,
        fa: `${row.fa} ${word.fa}`,
        poem: String(Math.floor(at / 20)),
      };
    });
  }
}

const REPORT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

function print(name: string, size: number, wall: number, cpu: number, more = ""): void {
  console.log(
    `  ${name.padEnd(28)} ${wall.toFixed(1)} s wall, ${cpu.toFixed(1)} s CPU, ${Math.round(size / cpu)} rows a CPU second${more}`,
  );
}

async function command(name: string, size: number, args: string[]): Promise<void> {
  const { result, wall } = await timed(() =>
    spawnSync(process.execPath, ["--import", REPORT_USAGE, bin, "corpus", ...args], { encoding: "utf8" }),
  );
  if (result.status !== 0) throw new Error(result.stderr);
  const usage: NodeJS.ResourceUsage = JSON.parse(result.stderr.trim().split("\n").at(-1)!);
  print(
    name,
    size,
    wall,
    (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    `, ${Math.round(usage.maxRSS / 1024)} MiB`,
  );
}

async function drain(batches: AsyncIterable<unknown>): Promise<void> {
  for await (const _ of batches);
}

const folder = mkdtempSync(join(tmpdir(), "dabira-"));
const [input, out] = [join(folder, "in.tsv"), join(folder, "out.tsv")];
try {
  for (const size of sizes) {
    await writePairs(input, rowsOf(size));
    console.log(`${size} rows, ${Math.round(statSync(input).size / 1e6)} MB`);
    await command("clean --preset arabov", size, ["clean", input, "-o", out, "--preset", "arabov"]);
    await command("clean --preset parstranslit", size, [
      "clean",
      input,
      "-o",
      out,
      "--preset",
      "parstranslit",
    ]);
    await command("clean --preset aligned", size, ["clean", input, "-o", out]);
    await command("sample", size, ["sample", input, "-o", out, "-n", String(Math.min(size, 40_000))]);
    await command("split", size, ["split", input, "-o", folder]);
    await command("split --group", size, ["split", input, "-o", folder, "--group", "poem"]);
    await command("stats", size, ["stats", input]);
    if (size !== sizes[0]) continue;
    await command("leaks", size, ["leaks", input, join(data, "pairs/test.tsv")]);
    const calls: Record<string, () => Promise<unknown>> = {
      "readPairs()": () => drain(readPairs(input)),
      "clean(), arabov": () => drain(clean(readPairs(input), { preset: "arabov" })),
      "split()": () => drain(split(() => readPairs(input))),
      "describe()": () => describe(readPairs(input)),
    };
    for (const [name, call] of Object.entries(calls)) {
      const { wall, cpu } = await timed(call);
      print(name, size, wall, cpu);
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}
