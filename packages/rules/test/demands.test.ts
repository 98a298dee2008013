import { parseTable } from "@dabira/core/internal";
import { demandOf, toSymbols } from "@dabira/rules/internal";
import { expect, test } from "vitest";
import { editAnswer } from "../src/editing/editor.ts";
import wholeWords from "../src/tables/tg-whole-words.tsv";

test("the table of whole words is sorted, and each ends in what could be a suffix", () => {
  const words = parseTable(wholeWords).map(([word]) => word);
  expect(words).toEqual([...new Set(words)].sort());
  expect(words.filter((word) => !/(?:ро|у|ю)$/.test(word))).toEqual([]);
});

test.each([
  ["Москва", 4, "و", " و"],
  ["Москваро", 4, "و", " و"],
  ["метрои", 3, "ر", " ر"],
  ["корро", 2, "ر", ""],
  ["корро", 3, " ر", "ر"],
  ["дилу", 3, " و", "و"],
  ["оҳу", 2, "و", " و"],
  ["хонаамон", 3, "ه", ""],
  ["хонаамон", 4, "", "ه"],
  ["хонаамон", 5, "\u200cم", "م"],
  ["ва", 0, "و", " و"],
  ["дили", 3, "", " "],
  ["و", 0, "ву", ""],
  ["عمر", 0, "у", "ъу"],
])("in %s, letter %i may write '%s' but not '%s'", (word, index, allowed, forbidden) => {
  const from = /[а-я]/.test(word) ? "tg" : "fa";
  // The words around it change nothing.
  for (const [text, at] of [
    [word, index],
    [`${word} ${word} ${word}`, word.length + 1 + index],
  ]) {
    const demand = demandOf(toSymbols(text, from), at);
    expect([demand.test(allowed), demand.test(forbidden)]).toEqual([true, false]);
  }
});

test.each([
  ["ҳарвақт", 3],
  ["муроҷаат", 6],
  ["манбаашон", 4],
])("%s only looks like a word with a suffix", (word, index) => {
  expect(demandOf(toSymbols(word, "tg"), index)).toBeUndefined();
});

test.each([
  [["с", "ӣ", "", "ва", " ", "д", "у"], "сиву ду"],
  [["с", "ӣ", " ", "ву", " ", "д", "у"], "сӣ ва ду"],
])("the conjunction takes the form that its gap needs: %j", (outputs, expected) => {
  const alignment = Uint32Array.from([
    0,
    ...outputs.map((_, at) => outputs.slice(0, at + 1).join("").length),
  ]);
  expect(editAnswer("سی و دو", { text: outputs.join(""), alignment }, "tg", "literal").text).toBe(expected);
});
