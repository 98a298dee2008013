import fc from "fast-check";
import { expect, test } from "vitest";
import {
  Accumulator,
  bleu,
  chrf,
  corpusScore,
  editDistance,
  exactMatch,
  formatScore,
  meanEditDistance,
  meteor,
  normalizedCer,
  scoreByCategory,
  sentenceBleu,
  sentenceChrf,
  sentenceTer,
  ter,
  terMetric,
  wer,
  werMetric,
} from "../src/index.ts";
import { metricOf, SETUPS } from "./cases.ts";

const seeded = { seed: 3, numRuns: 200 };
const text = (maxLength) => fc.string({ unit: fc.constantFrom(..."aab  .ӣ😀"), maxLength, size: "max" });

test("a perfect corpus of three words has BLEU 0, though the sentence has 100", () => {
  expect(bleu(["a b c"], ["a b c"])).toMatchObject({ score: 0, precisions: [100, 100, 100, 0] });
  expect(sentenceBleu("a b c", "a b c").score).toBeCloseTo(100, 9);
});

test("chrF++ splits ASCII punctuation only", () => {
  const options = { charOrder: 0, wordOrder: 1 };
  expect(sentenceChrf("خوب ,", "خوب,", options).score).toBe(100);
  expect(sentenceChrf("خوب ،", "خوب،", options).score).toBe(0);
});

test("TER ignores case unless asked, and counts a moved phrase once", () => {
  expect(sentenceTer("Ҳаво", "ҳаво").score).toBe(0);
  expect(sentenceTer("Ҳаво", "ҳаво", { caseSensitive: true }).score).toBe(100);
  expect(ter(["c d a b"], ["a b c d"])).toMatchObject({ score: 25, edits: 1, referenceLength: 4 });
});

test("the two things called CER differ", () => {
  const corpus = [
    ["ax", "😀bcdefxy"],
    ["ab", "abcdefgh"],
  ];
  expect(meanEditDistance(...corpus).score).toBe(2);
  expect(normalizedCer(...corpus).score).toBe(0.4);
  expect(normalizedCer(...corpus, { average: "segment" }).score).toBe((1 / 2 + 3 / 8) / 2);
  expect(wer(["A b"], ["a c"], { lowercase: true }).score).toBe(0.5);
});

test("exact match takes any reference, and can ignore white space and case", () => {
  const corpus = [
    ["a", "b c", "D", "e"],
    [["x", "a"], "bc", "d", "f"],
  ];
  expect(exactMatch(...corpus).score).toBe(25);
  expect(exactMatch(...corpus, { ignoreWhitespace: true }).score).toBe(50);
  expect(exactMatch(...corpus, { ignoreWhitespace: true, lowercase: true }).score).toBe(75);
});

test("METEOR takes a tokenizer, and says so", () => {
  const { score, signature } = meteor(["ab"], ["ab"], { tokenize: (line) => [...line] });
  expect(score).toBe(1 - 0.5 / 8);
  expect(signature).toContain("tok:custom");
});

test("edit distance equals the textbook table, across strips of 32", () => {
  fc.assert(
    fc.property(text(140), text(140), (a, b) => {
      let row = Array.from({ length: [...b].length + 1 }, (_, j) => j);
      for (const x of a) {
        const next = [row[0] + 1];
        for (const [j, y] of [...b].entries())
          next.push(Math.min(row[j] + (x === y ? 0 : 1), row[j + 1] + 1, next[j] + 1));
        row = next;
      }
      expect(editDistance(a, b)).toBe(row.at(-1));
    }),
    seeded,
  );
});

test("every score is finite, and owes nothing to the segment measured before", () => {
  const metrics = SETUPS.map(metricOf);
  fc.assert(
    fc.property(
      text(12),
      fc.array(text(12), { minLength: 1, maxLength: 3 }),
      text(90),
      (a, references, other) => {
        for (const metric of metrics) {
          const { score } = corpusScore(metric, [a], [references]);
          expect(Number.isFinite(score) && score >= 0).toBe(true);
          corpusScore(metric, [other], [a + other]);
          expect(corpusScore(metric, [a], [references]).score).toBe(score);
        }
      },
    ),
    { ...seeded, numRuns: 60 },
  );
});

test("a segment larger than the working memory is scored whole", () => {
  const long = Array.from({ length: 6000 }, (_, i) => `w${i}`).join(" ");
  expect(chrf([long], [long], { wordOrder: 2 }).score).toBe(100);
  expect(ter([`${long} more`], [`first ${long}`]).edits).toBe(2);
  expect(bleu([long], [long]).hypothesisLength).toBe(6000);
});

test("an accumulator can be read as it goes, and survives a bad segment", () => {
  const total = new Accumulator(terMetric());
  total.add("a b", "a c");
  expect(total.result()).toMatchObject({ score: 50, signature: expect.stringMatching(/^nrefs:1\|/) });
  expect(() => total.add(null, "a")).toThrow("hypothesis of segment 2");
  total.add("a b", ["x y", "a b"]);
  expect(total.result()).toMatchObject({ score: 25, signature: expect.stringMatching(/^nrefs:var\|/) });
});

test("categories are scored apart", () => {
  const scores = scoreByCategory(
    werMetric(),
    ["a", "b", "c"],
    ["a", "x", "y"],
    ["news", "__proto__", "news"],
  );
  expect([...scores].map(([name, { score, segments }]) => [name, score, segments])).toEqual([
    ["news", 0.5, 2],
    ["__proto__", 1, 1],
  ]);
});

test.each([
  [0.125, 2, "0.12"],
  [0.375, 2, "0.38"],
  [2.675, 2, "2.67"],
  [-0.625, 2, "-0.62"],
  [2.5, 0, "2"],
  [99.875, 2, "99.88"],
  [7, 2, "7.00"],
])("%d is printed as Python prints it", (value, decimals, expected) =>
  expect(formatScore(value, decimals)).toBe(expected),
);
