// Yield on the two Shahnameh editions, and precision on editions with known answers.
// node scripts/run-ts.mjs benchmarks/corpus/align.ts DATA [SEED]
import { join } from "node:path";
import { alignEditions, collect, type Pair, readEditions, readPairs } from "@dabira/corpus/internal";
import { createRandom, type Random } from "../../packages/corpus/src/sampling/lottery.ts";
import { percent, timed } from "./timing.ts";

const [data = "", seed = "1"] = process.argv.slice(2);

/** One side of the pairs with a tenth of its lines dropped, a tenth reworded, and lines and passages moved. */
function editionOf(
  rows: readonly Pair[],
  side: "tg" | "fa",
  random: Random,
): { text: string; origin: number }[] {
  const anyWord = (): string => {
    const words = rows[random(rows.length)]![side].split(" ");
    return words[random(words.length)]!;
  };
  const lines = rows.flatMap((row, origin) => {
    if (random(10) === 0) return [];
    const words = row[side].split(" ");
    if (random(10) === 0) words[random(words.length)] = anyWord();
    return [{ text: words.join(" ").trim(), origin }];
  });
  const move = (size: number, reach: number): void => {
    const from = random(lines.length - size);
    lines.splice(Math.max(from + random(2 * reach + 1) - reach, 0), 0, ...lines.splice(from, size));
  };
  for (let at = 0; at < rows.length / 100; at++) move(1, 5);
  for (let at = 0; at < rows.length / 100; at++) move(1, rows.length);
  for (let at = 0; at < rows.length / 500; at++) move(2 + random(30), rows.length);
  return lines;
}

const real = await timed(async () => {
  const { tg, fa } = await readEditions([
    join(data, "raw/shahnameh.tg.txt.gz"),
    join(data, "raw/shahnameh.fa.txt.gz"),
  ]);
  return alignEditions(tg, fa).pairs;
});
const close = real.result.filter(({ distance }) => distance <= 2).length;
console.log(
  `Shahnameh: ${real.result.length} pairs, ${close} within two consonants, ${real.wall.toFixed(1)} s wall, ${real.cpu.toFixed(1)} s CPU`,
);

const [train, test] = await Promise.all(
  ["train.tsv.gz", "test.tsv"].map((name) => collect(readPairs(join(data, "pairs", name)))),
);
const sets = {
  "epic (train)": train!.filter(({ category }) => category === "epic"),
  "epic (test)": test!.filter(({ category }) => category === "epic"),
  "prose and lyric (test)": test!.filter(({ category }) => /news|scripture|lyric/.test(category!)),
};
for (const [name, rows] of Object.entries(sets)) {
  const random = createRandom(Number(seed));
  const [tg, fa] = [editionOf(rows, "tg", random), editionOf(rows, "fa", random)];
  const { pairs } = alignEditions(
    tg.map(({ text }) => text),
    fa.map(({ text }) => text),
  );
  // The same words from another place in the work count as wrong, and so do joined lines.
  const isRight = (pair: (typeof pairs)[number]): boolean => {
    const [a, b] = [tg[pair.tgLine - 1]!, fa[pair.faLine - 1]!];
    return a.origin === b.origin && a.text === pair.tg && b.text === pair.fa;
  };
  const inFarsi = new Set(fa.map(({ origin }) => origin));
  const possible = tg.filter(({ origin }) => inFarsi.has(origin)).length;
  const right = pairs.filter(isRight).length;
  const unsure = pairs.filter(({ confidence }) => confidence < 0.9);
  console.log(
    `${name}: ${rows.length} rows, ${pairs.length} pairs, precision ${percent(right, pairs.length)}, recall ${percent(right, possible)};`,
    `${unsure.filter(isRight).length} right of ${unsure.length} with a confidence under 0.9`,
  );
}
