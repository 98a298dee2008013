import { expect, test } from "vitest";
import { createWordFinder } from "../src/words/notes.ts";
import { Vocabulary, vocabularyOf } from "../src/words/vocabulary.ts";

function cut(vocabulary, line) {
  const words = vocabulary.wordsOf(line);
  return words.flatMap((start, at) => (at % 3 ? [] : [[line.slice(start, words[at + 1]), words[at + 2]]]));
}

/** A different Tajik word for each number. */
const wordOf = (number) => [...String(number)].map((digit) => "бвгджзклмн"[digit]).join("");

test("a word has one id wherever it stands, and its capital makes another word", () => {
  expect(cut(new Vocabulary("tg"), "Гул, гул-гул 5 Гул")).toEqual([
    ["Гул", 1],
    ["гул", 2],
    ["гул", 2],
    ["Гул", 1],
  ]);
});

test("a Farsi word holds its marks, and a half-space only before a letter", () => {
  const words = cut(new Vocabulary("fa"), "\u064eگِلِ می\u200cرود\u200c ما\u200c");
  expect(words.map(([word]) => word)).toEqual(["گِلِ", "می\u200cرود", "ما"]);
});

test("a very long word is read in parts", () => {
  expect(cut(new Vocabulary("tg"), "а".repeat(100)).map(([word]) => word.length)).toEqual([48, 48, 4]);
});

test("a finder asks once about each word, and is still right after the vocabulary starts again", () => {
  let asked = 0;
  const find = createWordFinder("tg", (word) => {
    asked++;
    return word.startsWith("с") ? word.length : undefined;
  });
  const found = [{ start: 3, end: 6, value: 3 }];
  expect([find("ин себ"), find("он себ"), asked]).toEqual([found, found, 3]);
  const { edition } = vocabularyOf("tg");
  expect(find(Array.from({ length: 140_000 }, (_, at) => wordOf(at)).join(" "))).toEqual([]);
  expect(asked).toBe(140_003);
  expect(find("салом ин")).toEqual([{ start: 0, end: 5, value: 5 }]);
  expect(vocabularyOf("tg").edition).toBe(edition + 1);
});
