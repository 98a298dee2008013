import {
  createFeaturizer,
  createWordScorer,
  formatWordList,
  parseWordList,
  windowsOf,
} from "@dabira/neural/internal";
import { Mark, toSymbols } from "@dabira/rules/internal";
import fc from "fast-check";
import { expect, test } from "vitest";

test("marks ride on their letters, and runs of context are one symbol", () => {
  const { text, marks, starts } = toSymbols("«گُل» را  ۱۲", "fa");
  expect(text).toBe("(گل)_را·0");
  expect(marks[1]).toBe(Mark.damma);
  expect(starts).toEqual([0, 1, 3, 4, 5, 6, 7, 8, 10, 12]);
});

test("capitals read as a first capital", () => {
  expect(toSymbols("ХУҶАНД", "tg")).toEqual(toSymbols("Хуҷанд", "tg"));
});

test("an unknown word is read as the longest known words in it", () => {
  const features = createFeaturizer("fa", { text: "گل\t3\nگلدان\nها\t5", vectors: 2 })(
    "گلدانها گلم",
    Array(11).fill(0),
  );
  const column = (k) => [...features.filter((_, at) => at % 4 === k)];
  expect(column(2)).toEqual([2, 2, 2, 2, 2, 0, 0, 0, 1, 1, 0]);
  expect(column(3)).toEqual([0, 0, 0, 0, 0, 5, 5, 0, 3, 3, 0]);
});

test("windows cover every symbol once, and are short", () => {
  const piece = fc
    .tuple(fc.constantFrom("ا", "اب ", ".·"), fc.nat(500))
    .map(([text, times]) => text.repeat(times));
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join("");
      const windows = [...windowsOf(text)];
      expect(windows.map(({ start, end }) => text.slice(start, end)).join("")).toBe(text);
      expect(windows.every(({ context }) => context.end - context.start <= 480)).toBe(true);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("a cut at a sentence's end needs no overlap, and one at a space has it", () => {
  const [first, second, third] = windowsOf(`${"اب ".repeat(20)}ب.·${"اب ".repeat(200)}`);
  expect(first).toEqual({ start: 0, end: 63, context: { start: 0, end: 63 } });
  expect([second.context.end - second.end, third.start - third.context.start]).toEqual([40, 40]);
});

test("a word costs more the less the list knows of it", () => {
  const list = parseWordList(
    formatWordList(new Map(Object.entries({ китоб: 900, хона: 900, моҳӣ: 900, нодир: 1 }))),
  );
  const cost = createWordScorer(list, "tg", {
    unknown: 5,
    compound: 3,
    rare: 2,
    commonLevel: 6,
    suffix: 0.5,
  });
  expect(["китоб", "моҳиро", "китобҳоро", "нодир", "китобхона", "кутоб"].map(cost)).toEqual([
    0, 0.5, 1, 2, 3, 5,
  ]);
});

test("a Farsi word with the object marker joined on costs more than an unknown one", () => {
  const counts = { دل: 4096, دلرا: 4, کتاب: 4096, زی: 256, زیرا: 4096 };
  const list = parseWordList(formatWordList(new Map(Object.entries(counts))));
  const cost = createWordScorer(list, "fa", { unknown: 5, compound: 1, rare: 2, commonLevel: 6, suffix: 1 });
  expect(["دلرا", "کتابرا", "زیرا", "بخارا"].map(cost)).toEqual([6, 6, 0, 5]);
});
