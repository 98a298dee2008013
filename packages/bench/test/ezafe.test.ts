import { expect, test } from "vitest";
import { ezafeScore, ezafeScoreFromPhonemes } from "../src/index.ts";

test.each([
  ["китоби хуб ман", "Китоби хуби ман.", [1, 1, 2]],
  ["кетоби ман", "китоби ман", [1, 1, 1]],
  ["дари хона", "дар хонаи", [0, 1, 1]],
  ["гуфт ки балки агарчи", "гуфт, ки балки агарчи", [0, 0, 0]],
  ["хоки наздики", "хоки наздики", [2, 2, 2]],
  ["марди омад", "мардӣ омад", [0, 1, 0]],
  ["зиндагӣ мо", "зиндагии мо", [0, 0, 1]],
  ["китоб хонаи шаҳр", "китобхонаи шаҳр", [1, 1, 1]],
  ["боғи шаҳри мо", "боғи бузург шаҳри мо", [2, 2, 2]],
  ["", "дари боғ", [0, 0, 1]],
])("counts the ezafes of %j against %j", (hypothesis, reference, counts) => {
  const { correct, predicted, expected } = ezafeScore([hypothesis], [reference]);
  expect([correct, predicted, expected]).toEqual(counts);
});

test("rates are taken over the corpus, against each row's nearest reference", () => {
  const score = ezafeScore(["дари боғ", "роҳ дур"], [["об омад", "дари боғ"], "роҳи дури"]);
  expect(score).toMatchObject({ precision: 100, recall: expect.closeTo(100 / 3), f1: 50, score: 50 });
});

test("no ezafe on one side or both gives no NaN", () => {
  expect(ezafeScore(["об"], ["об"])).toMatchObject({ precision: 100, recall: 100, f1: 100 });
  expect(ezafeScore(["об"], ["оби"])).toMatchObject({ precision: 0, recall: 0, f1: 0 });
});

test("Farsi is refused rather than given a perfect score", () => {
  expect(() => ezafeScore(["کتاب من"], ["کتاب من"])).toThrow("not Tajik");
  expect(() => ezafeScoreFromPhonemes(["کتاب او"], ["ketabe1 @u"])).toThrow("Are they Tajik?");
});

test("phonemes are matched by consonants, and words that are not found are left out", () => {
  const score = ezafeScoreFromPhonemes(
    ["боғи бузург китобхонаи ӯ қалами"],
    ["baqe1 bozorge1 ketab xaneye1 @u d/ft/re1"],
  );
  expect(score).toMatchObject({ correct: 2, predicted: 2, expected: 3, words: 6, scoredWords: 4 });
  expect(() => ezafeScoreFromPhonemes(["об"], ["об"])).toThrow("phoneme notation");
});
