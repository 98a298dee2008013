// How well samples keep category shares, and how well the pair score tells true pairs from false.
// node scripts/run-ts.mjs benchmarks/corpus/quality.ts DATA
import { join } from "node:path";
import { collect, describe, PRESETS, pairScore, readPairs, sample, shareGap } from "@dabira/corpus/internal";
import { percent } from "./timing.ts";

const [data = ""] = process.argv.slice(2);
const train = await collect(readPairs(join(data, "pairs/train.tsv.gz")));

const gap = shareGap(await describe([train]), await describe(sample(train, { size: 40_000 })));
console.log(`A sample of 40,000 from ${train.length}: shares within ${gap.toFixed(4)} points`);

for (const category of new Set(train.map((row) => row.category))) {
  const rows = train.filter((row) => row.category === category);
  const passing = (shift: number): string => {
    const scores = rows.map(({ tg }, at) => pairScore(tg, rows[(at + shift) % rows.length]!.fa));
    return percent(scores.filter((score) => score >= PRESETS.aligned.minScore).length, rows.length);
  };
  console.log(`${category}: ${passing(0)} pass as given, ${passing(1)} with the Farsi of the next row`);
}
