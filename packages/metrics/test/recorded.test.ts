// recorded.jsonl holds the answers of sacreBLEU, NLTK and SciPy. benchmarks/metrics/record.ts writes it.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { corpusScore, measureSegments, pairedTTest, sentenceScore, wilcoxon } from "../src/index.ts";
import { metricOf, SENTENCES, SETUPS, sharedSignature } from "./cases.ts";

const recorded = readFileSync(new URL("recorded.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const scores = recorded.filter(({ kind }) => kind === "score");
const near = (value) => expect.closeTo(value, 9);

test("every setup has a recording", () => {
  expect(scores.slice(0, SETUPS.length).map(({ metric, options }) => ({ metric, options }))).toEqual(SETUPS);
});

test.each(scores)("$metric $options gives Python's scores", (job) => {
  const {
    hypotheses = SENTENCES.map((texts) => texts[0]),
    references = SENTENCES.map((texts) => texts.slice(1)),
    answer,
  } = job;
  const metric = metricOf(job);
  const { score, signature } = corpusScore(metric, hypotheses, references);
  expect(score).toEqual(near(answer.corpus));
  if (answer.signature) expect(sharedSignature(signature)).toBe(sharedSignature(answer.signature));
  const sentences = answer.sentences.map(near);
  expect(hypotheses.map((text, i) => sentenceScore(metric, text, references[i]).score)).toEqual(sentences);
  // A corpus with one reference for each segment is measured in batches, and this one needs several.
  const repeated = (list) => Array(12).fill(list).flat();
  const pairs = [repeated(hypotheses), repeated(references.map(([first]) => first))];
  if (metric.measurePairs)
    expect(corpusScore(metric, ...pairs)).toEqual(measureSegments(metric, ...pairs).result());
  expect(measureSegments(metric, hypotheses, references).sentenceScores()).toEqual(sentences);
});

test.each(recorded.filter(({ kind }) => kind === "tests"))(
  "paired sample %# gives SciPy's results",
  ({ first, second, answer }) => {
    for (const [name, run] of Object.entries({ pairedTTest, wilcoxon })) {
      const { statistic, pValue } = run(first, second);
      expect([statistic, pValue / answer[name][1]]).toEqual([near(answer[name][0]), near(1)]);
    }
  },
);
