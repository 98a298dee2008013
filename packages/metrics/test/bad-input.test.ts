import { describe, expect, test } from "vitest";
import * as metrics from "../src/index.ts";

const exported = { ...metrics };
const { bleu, chrf, chrfMetric, measureSegments, pairedBootstrap, werMetric } = metrics;

describe.each(["chrf", "bleu", "ter", "meteor", "wer", "normalizedCer", "meanEditDistance", "exactMatch"])(
  "%s",
  (name) => {
    test.each([
      [["a", "b"], ["a"], "different lengths: 2 hypotheses and 1 references"],
      [["a", "b"], [["a", "b"]], "wrong way round"],
      [["a"], [["a"], ["b"]], "wrong way round"],
      [[], [], "corpus is empty"],
      ["ab", "ab", "must be arrays"],
      [["a", undefined], ["a", "b"], "hypothesis of segment 2 must be a string, not undefined"],
      [["a"], [[["a"]]], "reference of segment 1 must be a string, not an array"],
      [["a"], [[]], "Segment 1 has no reference"],
    ])("rejects %j against %j", (hypotheses, references, message) => {
      expect(() => exported[name](hypotheses, references)).toThrow(message);
    });

    test("refuses a segment past its limit", () => {
      expect(() => exported[name](["a".repeat(1_000_001)], ["a"])).toThrow(
        expect.objectContaining({ code: "LIMIT_EXCEEDED" }),
      );
    });
  },
);

const table = (metric, count) => measureSegments(metric, Array(count).fill("a"), Array(count).fill("b"));

test.each([
  ['Unknown option "word_order"', () => chrf(["a"], ["a"], { word_order: 2 })],
  ['wordOrder must be a whole number from 0 to 32, not "2"', () => chrf(["a"], ["a"], { wordOrder: "2" })],
  ["cannot both be 0", () => chrf(["a"], ["a"], { charOrder: 0 })],
  ["tokenize must be one of", () => bleu(["a"], ["a"], { tokenize: "ja-mecab" })],
  ["smoothValue must be a number", () => bleu(["a"], ["a"], { smoothValue: Number.NaN })],
  ["corpus is empty", () => new metrics.Accumulator(werMetric()).result()],
  ["one for each of the 1 segments", () => metrics.scoreByCategory(werMetric(), ["a"], ["a"], [])],
  [
    "different lengths: 2 and 3 segments",
    () => pairedBootstrap(table(werMetric(), 2), table(werMetric(), 3)),
  ],
  ["measured differently", () => pairedBootstrap(table(werMetric(), 2), table(chrfMetric(), 2))],
  ["at least two segments", () => metrics.bootstrapInterval(table(werMetric(), 1))],
  ["measureSegments", () => metrics.bootstrapInterval([1, 2])],
  ["different lengths: 2 and 1 scores", () => metrics.wilcoxon([1, 2], [1])],
  ["Score 2 must be a finite number", () => metrics.pairedTTest([1, Number.NaN], [1, 2])],
  ["at least two pairs", () => metrics.pairedTTest([1], [2])],
  ["at least one", () => metrics.meanAndDeviation([])],
  ["names a system twice", () => metrics.topRankFrequency([["a", "a"]], 1)],
  ["at least two versions", () => metrics.pairwiseAgreement(werMetric(), { one: ["a"] })],
])("says: %s", (message, call) => {
  expect(call).toThrow(message);
  expect(call).toThrow(metrics.MetricError);
});
