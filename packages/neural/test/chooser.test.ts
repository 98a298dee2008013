import { formatWordbook, Habit, Wordbook } from "@dabira/rules/internal";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { convertWords } from "../src/chooser/convert.ts";
import { FIRST_WORD_VECTOR, READING_ROWS, TOKEN_FEATURES } from "../src/chooser/features.ts";
import { Column } from "../src/chooser/model.ts";
import { isRareName } from "../src/chooser/names.ts";
import { WordReader } from "../src/chooser/word-reader.ts";

const WORDS = {
  گل: [
    ["гу|л", 0.8],
    ["ги|л", 0.2],
  ],
  سرخ: [["су|р|х", 1]],
  ماهی: [["м|о|ҳ|ӣ", 1]],
  خانه: [["х|о|н|а", 1]],
  که: [["к|и", 1]],
  را: [["р|о", 1, Habit.alwaysJoins]],
  و: [
    ["у", 0.6, Habit.alwaysJoins],
    ["ва", 0.4, Habit.neverJoins],
  ],
};

/** A chooser whose network says the same of each use of a word: `said` has its scores, by the word and column. */
function toyChooser(said = {}) {
  const words = Object.keys(WORDS);
  const entries = words.map((word, at) => {
    const spellings = WORDS[word].map(([outputs, share, habits = 0]) => ({
      outputs: outputs.split("|"),
      share,
      habits,
    }));
    return [word, { spellings, capital: 0, vector: FIRST_WORD_VECTOR + at, wordClass: 0 }];
  });
  const guess = vi.fn(async ({ text }) => ({
    spellings: [{ outputs: Array.from(text.replaceAll("\u200c", ""), () => "ча"), share: 1, habits: 0 }],
    capital: 0,
  }));
  const hints = { "+ت": [[0, ["а", "т"], 0.6]] };
  const chooser = {
    reader: new WordReader("tg", new Wordbook(formatWordbook(new Map(entries), {}, hints)), guess),
    table: new Int8Array(2 * READING_ROWS),
    width: 2,
    scale: 1,
    costWeight: 1,
    calibration: { slope: 1, bias: 0, cost: 1 },
    async score(features) {
      const rows = Array.from({ length: features.length / TOKEN_FEATURES }, (_, at) => {
        const row = [-9, -9, -9, 9, 0, -9, -9];
        const word = words[features[at * TOKEN_FEATURES] - FIRST_WORD_VECTOR];
        for (const [column, score] of Object.entries(said[word] ?? {})) row[Column[column]] = score;
        return row;
      });
      return Float32Array.from(rows.flat());
    },
  };
  return {
    guess,
    reader: chooser.reader,
    convert: async (text, explain) => convertWords(chooser, text, { to: "tg", explain }),
  };
}

test.each([
  ["the ezafe", "گل سرخ", { گل: { ezafe: 2 } }, "гули сурх"],
  ["a capital", "گل سرخ", { سرخ: { capital: 2 } }, "гул Сурх"],
  ["a comma", "گل که سرخ", { گل: { comma: 2 } }, "гул, ки сурх"],
  [
    "a closed gap, with no capital after it",
    "گل سرخ.",
    { گل: { gaps: -5 }, سرخ: { capital: 2 } },
    "гулсурх.",
  ],
  ["two words alone apart, if together they are no known word", "گل سرخ", { گل: { gaps: -5 } }, "гул сурх"],
  ["words apart, if it barely prefers a new compound", "گل سرخ.", { گل: { gaps: -1 } }, "гул сурх."],
  ["a hyphen in a doubled word", "سرخ سرخ.", {}, "сурх-сурх."],
  ["no ezafe before a suffix", "گل را", { گل: { ezafe: 2 } }, "гулро"],
  ["no ӣ before a suffix", "ماهی را", {}, "моҳиро"],
  ["a suffix only where there is a word to join", "و گل و خانه، و", {}, "ва гулу хона، ва"],
  ["a written ezafe, whatever the network says", "خانه\u200cی گلِ سرخ", {}, "хонаи гули сурх"],
])("the chooser writes %s", async (_, text, said, expected) => {
  expect((await toyChooser(said).convert(text)).text).toBe(expected);
});

test("only an unknown word is guessed, and only once", async () => {
  const { convert, guess } = toyChooser();
  expect((await convert("پژ گل پژ")).text).toBe("чача гул чача");
  expect(guess).toHaveBeenCalledTimes(1);
});

test("a word's other readings are listed, and a guess is doubted", async () => {
  const [rose, known, guessed] = (await toyChooser().convert("گل سرخ پژ", true)).words;
  expect(rose).toMatchObject({
    start: 0,
    end: 2,
    alternatives: [{ text: "гил" }, { text: "гули" }, { text: "гили" }],
  });
  expect(rose.confidence).toBeCloseTo(0.82, 1);
  expect(guessed.confidence).toBeLessThan(known.confidence);
});

test("whether “and” is a word or a suffix casts no doubt on its neighbour", async () => {
  const { words } = await toyChooser({ سرخ: { gaps: 0.1 } }).convert("سرخ و خانه.", true);
  expect(words[0].confidence).toBeGreaterThan(0.99);
  expect(words[0].alternatives.map(({ text }) => text)).not.toContain("сурхва");
});

test("any text keeps its marks in order, with an alignment that covers it", async () => {
  const { convert } = toyChooser({ گل: { ezafe: 1 } });
  const piece = fc.constantFrom(
    ...Object.keys(WORDS),
    " ",
    "  ",
    "\u200c",
    "\u0650",
    ".",
    "«",
    "»",
    "۱۲",
    "-",
    "پ".repeat(60),
  );
  const marksOf = (text) => text.replace(/[^.«»۱۲]/g, "");
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 40 }), async (pieces) => {
      const segment = pieces.join("");
      const { text, alignment, words } = await convert(segment, true);
      expect(marksOf(text)).toBe(marksOf(segment));
      expect(text).not.toMatch(/[ء-ی]/);
      expect([...alignment]).toEqual([...alignment].sort((a, b) => a - b));
      expect(alignment.at(-1)).toBe(text.length);
      for (const [at, { start, end }] of words.entries())
        expect(end > start && start >= (words[at - 1]?.end ?? 0)).toBe(true);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test.each([
  ["پژوتن گل", true],
  ["گل سرخ", false],
  ["سرخت گل", false],
  ["پژوتن", false],
  ["پژوتن گل.", false],
  ["پژوتن گل را پژوتن گل", false],
])("%s is a rare name, for the tagger to read: %s", (text, expected) => {
  expect(isRareName(text, toyChooser().reader, "tg")).toBe(expected);
});

test.each([
  ["Пажутан Гул", true],
  ["пажутан", true],
  ["Саги вилгард", false],
])("%s is a rare Tajik name: %s", (text, expected) => {
  expect(isRareName(text, toyChooser().reader, "fa")).toBe(expected);
});
