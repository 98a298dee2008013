import { expect, test } from "vitest";
import { tag } from "../src/tag.ts";

/** A tagger whose letters always score their outputs the same: each is one unit worse than the one before. */
function toy(to, outputs, known = [], flagged = "") {
  return {
    to,
    labels: new Map(
      Object.entries(outputs).map(([symbol, texts]) => [
        symbol,
        { outputs: texts, columns: texts.map((_, at) => at) },
      ]),
    ),
    score: async (symbols) =>
      Float32Array.from([...symbols].flatMap((symbol) => [0, -1, -2, flagged.includes(symbol) ? 1 : -1])),
    wordCost: (word) => (known.includes(word) ? 0 : 3),
    calibration: { slope: 1, bias: 0, cost: 0 },
  };
}

const ROSE = { گ: ["га", "гу", "ги"], ل: ["л", "ли"], " ": [" "] };
const convert = async (tagger, segment) => tag(tagger, segment, { to: tagger.to, explain: true });

test("the word list overrules a close call", async () => {
  expect((await convert(toy("tg", ROSE), "گل")).text).toBe("гал");
  expect((await convert(toy("tg", ROSE, ["гул"]), "گل")).text).toBe("гул");
});

test("a written vowel overrules both", async () => {
  expect((await convert(toy("tg", ROSE, ["гул"]), "گِلِ گل")).text).toBe("гили гул");
});

test("flags are capitals at a word's start, and half-spaces after a joining letter", async () => {
  expect((await convert(toy("tg", ROSE, [], "گل"), "گل")).text).toBe("Гал");
  const tagger = toy("fa", { л: ["ل"], р: ["ر"], ҳ: ["ه"], " ": [" "] }, [], "ҳ");
  expect((await convert(tagger, "лҳ рҳ ҳ")).text).toBe("ل\u200cه ره ه");
});

test("context is copied, and each word has its place and alternatives", async () => {
  const { text, alignment, words } = await convert(toy("tg", ROSE, ["гул", "гил"]), "گل،  12 گل");
  expect(text).toBe("гул،  12 гул");
  expect(words.map(({ start, end }) => [start, end, alignment[start], alignment[end]])).toEqual([
    [0, 2, 0, 3],
    [8, 10, 9, 12],
  ]);
  expect(words[0].alternatives.map((other) => other.text).slice(0, 2)).toEqual(["гил", "гал"]);
  expect(words[0].confidence).toBeGreaterThan(words[0].alternatives[0].confidence);
});

test("long text is never truncated, with or without spaces", async () => {
  expect((await convert(toy("tg", ROSE), "گل ".repeat(900))).text).toBe("гал ".repeat(900));
  expect((await convert(toy("tg", ROSE), "گل".repeat(1500))).text).toBe("гал".repeat(1500));
});
