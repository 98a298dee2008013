// The figures of docs/verse.md.
// node scripts/run-ts.mjs benchmarks/verse/measure.ts DATA [--engine lite] [--runtime node] [--split dev] [--poems 100] [PART...]
import { parseArgs } from "node:util";
import { fold } from "@dabira/bench";
import type { EngineName } from "@dabira/core/internal";
import { chrf } from "@dabira/metrics";
import { createTransliterator } from "dabira";
import { nodeRuntime } from "dabira/node";
import { readSplit } from "../accuracy/rows.ts";
import { readClassicalProse, readPoems, readSentences, wrap } from "./texts.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    engine: { type: "string", default: "neural" },
    runtime: { type: "string" },
    split: { type: "string", default: "dev" },
    poems: { type: "string", default: "100" },
  },
});
const [data, ...asked] = positionals as [string, ...string[]];
const system = createTransliterator({
  engine: values.engine as EngineName,
  runtime: values.runtime === "node" ? nodeRuntime : undefined,
  to: "tg",
  loans: "literal",
});
const { transliterate, scan } = system;

const [PIECES, PIECE_LENGTH] = [12, 1500];

const percent = (part: number, all: number): string => `${((100 * part) / all).toFixed(2)}% of ${all}`;

/** Items at even steps. The two splits get different ones. */
function sample<Item>(items: readonly Item[], count: number): Item[] {
  const step = Math.max(2, Math.floor(items.length / count));
  return items.filter((_, at) => at % step === (values.split === "dev" ? 0 : step >> 1)).slice(0, count);
}

/** The first 8 to 20 half-lines of some poems that no model was taught, with Ganjoor's feet for them. */
function samplePoems(): { feet: string; text: string }[] {
  const poems = readPoems(data).filter(({ isHeldOut, lines }) => isHeldOut && lines.length >= 8);
  // The Masnavi is held out whole, and would outnumber the rest.
  const [masnavi, rest] = [true, false].map((is) =>
    poems.filter(({ path }) => path.includes("/masnavi/") === is),
  );
  const mixed = [...rest!, ...masnavi!.filter((_, at) => at % 20 === 0)];
  return sample(mixed, Number(values.poems)).map(({ feet, lines }) => ({
    feet,
    text: lines.slice(0, 20).join("\n"),
  }));
}

/** Prose in the layouts that look most like verse. */
function readProse(): Record<string, string[]> {
  const formal = sample(readSentences(data, "formal", "held out"), 400);
  const everyday = sample(readSentences(data, "everyday", "held out"), 2000).map((line) =>
    line.replace(/\.$/, ""),
  );
  return {
    paragraphs: formal,
    "wrapped at 40": formal.flatMap((line) => wrap(line, 40)),
    "wrapped at 72": formal.flatMap((line) => wrap(line, 72)),
    // A poet's words with no metre, as free verse has them.
    "classical prose, a clause to a line": sample(readClassicalProse(data), 60).flatMap((paragraph) =>
      paragraph.split(/[.،:؛!؟] */).flatMap((clause) => wrap(clause, 36)),
    ),
    list: everyday,
    "sentences alone": everyday.flatMap((line) => [line, "", ""]),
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
      "default, a line at a time": await transliterate(sources),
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
  const poems = samplePoems();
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

async function timeOf(text: string, verse: boolean | undefined): Promise<number> {
  const began = process.cpuUsage();
  await transliterate(text, { verse });
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1e6;
}

/** The layouts take turns, a piece at a time, so that a busy machine slows them all alike. The first round warms up. */
async function speed(): Promise<void> {
  const poems = samplePoems().flatMap(({ text }) => [...text.split("\n"), "", ""]);
  const layouts = Object.entries({ ...readProse(), poems }).map(([name, lines]) => {
    const size = Math.ceil(lines.length / PIECES);
    const pieces = Array.from({ length: PIECES }, (_, at) =>
      lines
        .slice(at * size, (at + 1) * size)
        .join("\n")
        .slice(0, PIECE_LENGTH),
    );
    return { name, pieces, length: 0, seconds: [0, 0] };
  });
  for (let round = 0; round < (values.engine === "neural" ? 3 : 41); round++) {
    for (let at = 0; at < PIECES; at++) {
      for (const layout of layouts) {
        const text = layout.pieces[at]!;
        for (const kind of round % 2 ? [0, 1] : [1, 0]) {
          const seconds = await timeOf(text, kind ? undefined : false);
          if (round > 0) layout.seconds[kind]! += seconds;
        }
        if (round > 0) layout.length += text.length;
      }
    }
  }
  for (const { name, length, seconds } of layouts) {
    const [plain, usual] = seconds.map((time) => Math.round(length / time));
    console.log(`${name}: ${usual} characters a CPU second, ${(usual! / plain!).toFixed(2)} of verse: false`);
  }
}

for (const [name, part] of Object.entries({ pairs, metres, prose, speed })) {
  if (asked.length === 0 || asked.includes(name)) await part();
}
await system.dispose();
