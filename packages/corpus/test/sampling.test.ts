import { collect, kFold, sample, split } from "@dabira/corpus";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom } from "../src/sampling/lottery.ts";

const corpus = (sizes) =>
  sizes
    .flatMap((size, category) => Array(size).fill(String(category)))
    .map((category, id) => ({ id: String(id), category }));
const ids = (rows) => rows.map(({ id }) => Number(id));
const countOf = (rows, category) => rows.filter((row) => row.category === String(category)).length;
const partsOf = async (rows, options) => (await split(rows, options).next()).value;

test("the generator is MT19937, whose first output for seed 5489 is published", () => {
  expect((createRandom(5489)(2 ** 32) ^ 0x80000000) >>> 0).toBe(3499211612);
});

test("a seed gives the same rows on every platform, however they are batched", async () => {
  const rows = corpus([60, 40]);
  const taken = ids(await collect(sample(rows, { size: 5 })));
  expect(taken).toMatchInlineSnapshot(`
    [
      4,
      11,
      45,
      77,
      91,
    ]
  `);
  expect(ids(await collect(sample(() => rows.map((row) => [row]), { size: 5 })))).toEqual(taken);
  expect(ids(await collect(sample(rows, { size: 5, seed: 1 })))).not.toEqual(taken);
});

test("samples and splits give each category its share, within a row", async () => {
  const property = fc.asyncProperty(
    fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1 }),
    fc.nat(),
    async (sizes, seed) => {
      const rows = corpus(sizes);
      const size = 1 + (seed % rows.length);
      const taken = await collect(sample(rows, { size, seed }));
      const parts = await partsOf(rows, { seed });
      expect(taken).toHaveLength(size);
      expect(ids(parts.flat()).sort((a, b) => a - b)).toEqual(ids(rows));
      for (const [category, all] of sizes.entries()) {
        expect(Math.abs(countOf(taken, category) - (all * size) / rows.length)).toBeLessThan(1);
        for (const [at, share] of [0.8, 0.1, 0.1].entries())
          expect(Math.abs(countOf(parts[at], category) - all * share)).toBeLessThan(1);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test("each row is as likely as any other", async () => {
  const hits = Array(10).fill(0);
  for (let seed = 0; seed < 2000; seed++)
    for (const id of ids(await collect(sample(corpus([10]), { size: 3, seed })))) hits[id]++;
  for (const count of hits) expect(Math.abs(count - 600)).toBeLessThan(80);
});

test("tiny categories do not all round towards train", async () => {
  expect((await partsOf(corpus(Array(100).fill(1)))).map((rows) => rows.length)).toEqual([80, 10, 10]);
});

test("groups stay whole, across categories too, and rows with none go alone", async () => {
  const rows = corpus([505, 495]).map((row, at) => ({
    ...row,
    poem: at < 800 ? String(Math.floor(Math.sqrt(at * 8))) : "",
  }));
  const parts = await partsOf(rows, { group: "poem" });
  const poems = parts.flatMap((part) => [...new Set(part.map(({ poem }) => poem))]).filter(Boolean);
  expect(new Set(poems).size).toBe(poems.length);
  for (const [at, size] of [800, 100, 100].entries())
    expect(Math.abs(parts[at].length - size)).toBeLessThan(8);
});

test("each row is tested in one fold and trained on in the others", async () => {
  const rows = corpus([30, 20]);
  const { value: folds } = await kFold(rows, { folds: 5 }).next();
  expect(new Set(folds.flatMap((fold) => fold.test)).size).toBe(50);
  for (const fold of folds)
    expect([countOf(fold.test, 0), fold.train.length, new Set([...fold.train, ...fold.test]).size]).toEqual([
      6, 40, 50,
    ]);
});

test("refuses what cannot be done", async () => {
  const rows = corpus([3]);
  await expect(collect(sample(rows, { size: 4 }))).rejects.toThrow("Cannot sample 4 rows from 3");
  await expect(partsOf(rows, { by: "genre" })).rejects.toThrow('no column "genre"');
  await expect(partsOf(rows, { ratios: [1, 0] })).rejects.toThrow("above 0");
  const once = [rows].values();
  await expect(partsOf(() => once)).rejects.toThrow("changed");
});
