// The figures of docs/verse.md.
// node scripts/run-ts.mjs benchmarks/verse/measure.ts DATA [--engine lite] [--split dev] [--poems 100] [PART...]
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gunzipSync } from "node:zlib";
import { fold } from "@dabira/bench";
import type { EngineName } from "@dabira/core/internal";
import { chrf } from "@dabira/metrics";
import { createTransliterator } from "dabira";
import { readSplit } from "../accuracy/rows.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    engine: { type: "string", default: "neural" },
    split: { type: "string", default: "dev" },
    poems: { type: "string", default: "100" },
  },
});
const [data, ...asked] = positionals as [string, ...string[]];
const system = createTransliterator({ engine: values.engine as EngineName, to: "tg", loans: "literal" });
const { transliterate, scan } = system;

const linesOf = (name: string): string[] =>
  gunzipSync(readFileSync(join(data, "text", name)))
    .toString()
    .split("\n");
const percent = (part: number, all: number): string => `${((100 * part) / all).toFixed(2)}% of ${all}`;

/** Items at even steps. The two splits get different ones. */
function sample<Item>(items: readonly Item[], count: number): Item[] {
  const step = Math.max(2, Math.floor(items.length / count));
  return items.filter((_, at) => at % step === (values.split === "dev" ? 0 : step >> 1)).slice(0, count);
}

/** The first 8 to 20 half-lines of some poems, with Ganjoor's feet for them. */
function readPoems(): { feet: string; text: string }[] {
  const poems = new Map<string, string[]>();
  for (const [poem, line] of linesOf("fa-poetry.tsv.gz").map((row) => row.split("\t"))) {
    if (!poems.has(poem!)) poems.set(poem!, []);
    poems.get(poem!)!.push(line!);
  }
  const long = linesOf("fa-poetry-metres.tsv.gz")
    .map((row) => row.split("\t"))
    .filter(([poem]) => (poems.get(poem!)?.length ?? 0) >= 8);
  return sample(long, Number(values.poems)).map(([poem, metre]) => ({
    feet: metre!.split(" (")[0]!,
    text: poems.get(poem!)!.slice(0, 20).join("\n"),
  }));
}

const wrap = (text: string, width: number): string[] =>
  text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)`, "g")) ?? [];

/** Prose in the layouts that look most like verse. */
function readProse(): Record<string, string[]> {
  const formal = sample(linesOf("fa-formal.txt.gz"), 400);
  const everyday = sample(linesOf("fa-everyday.txt.gz"), 2000).map((line) => line.replace(/\.$/, ""));
  return {
    paragraphs: formal,
    "wrapped at 40": formal.flatMap((line) => wrap(line, 40)),
    "wrapped at 72": formal.flatMap((line) => wrap(line, 72)),
    list: everyday,
    subtitles: everyday.flatMap((line, at) => [
      `${at}`,
      "00:00:01,000 --> 00:00:02,000",
      ...wrap(line, 32),
      "",
    ]),
  };
}

async function pairs(): Promise<void> {
  const rows = await readSplit(data, values.split);
  for (const category of ["lyric", "epic"]) {
    const some = rows.filter((row) => row.category === category).slice(0, 400);
    const sources = some.map(({ fa }) => fa);
    const references = some.map(({ tg }) => fold(tg));
    const outputs = {
      "verse: false": await transliterate(sources, { verse: false }),
      "verse: true, a line at a time": await transliterate(sources, { verse: true }),
      "default, as one text": (await transliterate(sources.join("\n"))).split("\n"),
    };
    for (const [name, lines] of Object.entries(outputs)) {
      const { score } = chrf(lines.map(fold), references, { wordOrder: 2 });
      console.log(`${category}, ${some.length} rows, ${name}: ${score.toFixed(2)}`);
    }
  }
}

async function metres(): Promise<void> {
  const poems = readPoems();
  const count = { named: 0, lines: 0, before: 0, after: 0 };
  for (const { feet, text } of poems) {
    if ((await scan(text)).metre?.feet === feet) count.named++;
    count.lines += text.split("\n").length;
    for (const [key, verse] of [
      ["before", false],
      ["after", undefined],
    ] as const) {
      const { metre, lines } = await scan(await transliterate(text, { verse }));
      if (metre?.feet === feet) count[key] += lines.filter(({ fits }) => fits).length;
    }
  }
  console.log(`metre named right: ${percent(count.named, poems.length)}`);
  console.log(`half-lines that scan, verse: false: ${percent(count.before, count.lines)}`);
  console.log(`half-lines that scan, default: ${percent(count.after, count.lines)}`);
}

async function prose(): Promise<void> {
  for (const [name, lines] of Object.entries(readProse())) {
    const text = lines.join("\n");
    const plain = (await transliterate(text, { verse: false })).split("\n");
    const changed = (await transliterate(text)).split("\n").filter((line, at) => line !== plain[at]);
    const all = lines.filter((line) => /\p{L}/u.test(line)).length;
    console.log(`${name}, lines changed: ${percent(changed.length, all)}`);
  }
}

async function speed(): Promise<void> {
  const poems = readPoems().map(({ text }) => text);
  for (const [name, lines] of Object.entries({ ...readProse(), poems: [poems.join("\n\n\n")] })) {
    const text = lines.join("\n");
    const least = [Infinity, Infinity];
    for (let round = 0; round < 16; round++) {
      const began = process.cpuUsage();
      await transliterate(text, { verse: round % 2 ? undefined : false });
      const { user, system } = process.cpuUsage(began);
      least[round % 2] = Math.min(least[round % 2]!, user + system);
    }
    console.log(`${name}, CPU time against verse: false: ${(least[1]! / least[0]!).toFixed(2)}`);
  }
}

for (const [name, part] of Object.entries({ pairs, metres, prose, speed })) {
  if (asked.length === 0 || asked.includes(name)) await part();
}
await system.dispose();
