import { expect, test } from "vitest";
import {
  bootstrapInterval,
  exactMatchMetric,
  meanAndDeviation,
  measureSegments,
  pairedBootstrap,
  pairedTTest,
  pairwiseAgreement,
  topRankFrequency,
  werMetric,
  wilcoxon,
} from "../src/index.ts";

/** 400 segments, of which those that `isRight` picks match. */
function system(isRight) {
  const hypotheses = Array.from({ length: 400 }, (_, i) => (isRight(i) ? "yes" : "no"));
  return measureSegments(exactMatchMetric(), hypotheses, Array(400).fill("yes"));
}
const half = system((i) => i < 200);

test("the interval of a proportion is the binomial one", () => {
  const { score, low, high, signature } = bootstrapInterval(half);
  expect(score).toBe(50);
  expect([low, high]).toEqual([expect.closeTo(45.1, 0), expect.closeTo(54.9, 0)]);
  expect(signature).toContain("|bs:2000|seed:12345|");
});

test("the seed decides the resamples", () => {
  const ends = (seed) => {
    const { low, high } = bootstrapInterval(half, { seed, resamples: 20 });
    return [low, high];
  };
  const first = ends(1);
  expect(ends(2)).not.toEqual(first);
  expect(ends(1)).toEqual(first);
});

test("segments added after an interval count in the next one", () => {
  const table = system(() => true);
  expect(bootstrapInterval(table).low).toBe(100);
  table.add("no", "yes");
  expect(bootstrapInterval(table).low).toBeLessThan(100);
});

test("pairing finds a small steady gain that the separate intervals hide", () => {
  const {
    difference,
    low,
    pValue,
    baseline,
    system: better,
  } = pairedBootstrap(
    half,
    system((i) => i < 212),
  );
  expect(difference).toBe(3);
  expect(better.low).toBeLessThan(baseline.high);
  expect(low).toBeGreaterThan(0);
  expect(pValue).toBeLessThan(0.01);
});

test("the same gain among many losses is not significant", () => {
  expect(
    pairedBootstrap(
      half,
      system((i) => i >= 188),
    ).pValue,
  ).toBeGreaterThan(0.4);
});

test("equal systems have a p-value of 1, never NaN", () => {
  expect(pairedBootstrap(half, half)).toMatchObject({ difference: 0, low: 0, high: 0, pValue: 1 });
  expect(pairedTTest([1, 2], [1, 2])).toMatchObject({ statistic: 0, pValue: 1 });
  expect(wilcoxon([1, 2], [1, 2])).toEqual({ statistic: 0, pValue: 1 });
});

test("a constant difference has an infinite t", () => {
  expect(pairedTTest([2, 3], [1, 2])).toMatchObject({ statistic: Number.POSITIVE_INFINITY, pValue: 0 });
});

test("the deviation is the sample's", () => {
  expect(meanAndDeviation([80, 82, 84])).toEqual({ mean: 82, deviation: 2, count: 3 });
  expect(meanAndDeviation([80]).deviation).toBe(0);
});

test("top-rank frequency is cumulative, and ties share the best place", () => {
  const rankings = [
    ["a", "b", "c"],
    [["b", "c"], "a"],
  ];
  expect(Object.fromEntries(topRankFrequency(rankings, 1))).toEqual({ a: 50, b: 50, c: 50 });
  expect(Object.fromEntries(topRankFrequency(rankings, 2))).toEqual({ a: 50, b: 100, c: 50 });
});

test("agreement covers every pair, in both directions", () => {
  expect(pairwiseAgreement(werMetric(), { x: ["a", "b"], y: ["a c", "b"], z: ["a", "b"] })).toEqual([
    { first: "x", second: "y", mean: 0.375, variance: expect.closeTo(0.28125, 9) },
    { first: "x", second: "z", mean: 0, variance: 0 },
    { first: "y", second: "z", mean: 0.375, variance: expect.closeTo(0.28125, 9) },
  ]);
});
