// Times every command on 100 rows and on 20,000, start-up included. Build first.
// node scripts/run-ts.mjs benchmarks/speed/commands.ts DATA
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { collect, type Pair, readPairs, sample, writePairs } from "@dabira/corpus";
import { transliterate } from "dabira/lite";
import { scratchFolder } from "../scratch.ts";
import { BIN, printHeader, printRow, runCommand } from "./measure.ts";

const SIZES = [100, 20_000];
/** In an order in which each finds its files. */
const LINES = [
  "fa.txt --runtime node",
  "fa.txt --engine lite",
  "fa.txt --engine table",
  "formalize fa.txt",
  "normalize fa.txt",
  "restore tg.txt",
  "scan tg.txt",
  "score output.txt --reference tg.txt",
  "bench pairs.tsv --systems table,lite --out runs",
  "corpus fetch",
  "corpus align tg.txt fa.txt --out aligned.tsv",
  "corpus convert pairs.tsv --out pairs.jsonl",
  "corpus clean pairs.tsv --out clean.tsv",
  "corpus sample pairs.tsv --size 50 --out sample.tsv",
  "corpus split pairs.tsv --out parts",
  "corpus leaks parts",
  "corpus stats pairs.tsv",
  "corpus words pairs.tsv",
  "corpus lexicon pairs.tsv",
  "corpus mark pairs.tsv --out marked.tsv",
  "corpus unmark marked.tsv",
  "corpus synthesize tg.txt --to fa --engine lite --out synthetic.tsv",
  "corpus label pairs.tsv --to fa --out examples",
];
/** These wait for an endpoint or for people. */
const UNTIMED = ["corpus back-translate", "judge", "rank", "corpus help", "corpus"];

function commandsUnder(...parent: string[]): string[] {
  const help = execFileSync(process.execPath, [BIN, ...parent, "--help"], { encoding: "utf8" });
  return Array.from(help.split("Commands:")[1]!.matchAll(/^ {2}([\w-]+)/gm), ([, name]) =>
    [...parent, name].join(" "),
  );
}
for (const command of [...commandsUnder(), ...commandsUnder("corpus")]) {
  if (![...LINES, ...UNTIMED].some((line) => `${line} `.startsWith(`${command} `))) {
    throw new Error(`"${command}" has no line here.`);
  }
}

const [data = ""] = process.argv.slice(2);
const all = await collect(readPairs(join(data, "pairs", "train.tsv.gz"), { quoted: false }));
const folders: string[] = [];
for (const size of SIZES) {
  const folder = scratchFolder();
  const rows = (await collect(sample(all, { size }))) as Pair[];
  await writePairs(join(folder, "pairs.tsv"), [rows]);
  const [tg, fa] = [rows.map((row) => row.tg), rows.map((row) => row.fa)];
  for (const [name, lines] of Object.entries({ tg, fa, output: transliterate(fa) })) {
    writeFileSync(join(folder, `${name}.txt`), `${lines.join("\n")}\n`);
  }
  folders.push(folder);
}

printHeader("dabira", ...SIZES.map((size) => `${size} rows, s`));
for (const line of LINES) {
  const seconds: number[] = [];
  for (const folder of folders) seconds.push((await runCommand(line.split(" "), folder)).seconds);
  printRow(line, ...seconds);
}
