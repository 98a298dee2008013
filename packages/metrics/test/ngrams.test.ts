// The fast ways of tokenizing and counting, against the plain ways that sacreBLEU has.
import fc from "fast-check";
import { expect, test } from "vitest";
import { chrfMetric } from "../src/index.ts";
import { tokenizerNamed } from "../src/text/tokenizers.ts";

const text = (units, maxLength) => fc.string({ unit: fc.constantFrom(...units), maxLength, size: "max" });

const mteval = (line) =>
  line
    .replace(/[ -&(-+/:-@[-`{-~]/g, " $& ")
    .replace(/(\D)([.,])/g, "$1 $2 ")
    .replace(/([.,])(\D)/g, " $1 $2")
    .replace(/(\d)-/g, "$1 - ");

test.each([
  ["13a", (line) => mteval(` ${line} `)],
  ["zh", (line) => mteval(line.replaceAll("漢", " 漢 "))],
  [
    "intl",
    (line) =>
      line
        .replace(/(\P{N})(\p{P})/gu, "$1 $2 ")
        .replace(/(\p{P})(\P{N})/gu, " $1 $2")
        .replace(/\p{S}/gu, " $& "),
  ],
])("%s gives the tokens of its chain of substitutions", (name, substitute) => {
  fc.assert(
    fc.property(text("11..,-a +漢𐄀𝟗", 10), (line) => {
      expect(line.match(tokenizerNamed(name))).toEqual(substitute(line).match(/\S+/g));
    }),
    { seed: 3, numRuns: 3000 },
  );
});

function plainMatches(hypothesis, reference, order) {
  const ngrams = (units) => units.slice(order - 1).map((_, at) => units.slice(at, at + order).join(" "));
  const left = new Map();
  for (const ngram of ngrams(reference)) left.set(ngram, (left.get(ngram) ?? 0) + 1);
  return ngrams(hypothesis).filter((ngram) => left.set(ngram, left.get(ngram) - 1).get(ngram) >= 0).length;
}

// Long pairs go to the trie. "š" has the low byte of "a".
test.each([
  [40, 200],
  [4000, 12],
])("n-grams of texts of up to %i characters are matched as often as both have them", (length, numRuns) => {
  const metric = chrfMetric({ charOrder: 4, wordOrder: 3 });
  const statistics = new Float64Array(metric.width);
  const line = text("aaš😀  ", length);
  fc.assert(
    fc.property(line, line, (...texts) => {
      const matches = (unit, orders) =>
        orders.map((order) => plainMatches(...texts.map((text) => text.match(unit) ?? []), order));
      metric.measure(texts, statistics);
      expect([...statistics].filter((_, at) => at % 3 === 2)).toEqual([
        ...matches(/\S/gu, [1, 2, 3, 4]),
        ...matches(/\S+/g, [1, 2, 3]),
      ]);
    }),
    { seed: 3, numRuns },
  );
});
