import fc from "fast-check";
import { expect, test } from "vitest";
import { errorBreakdown } from "../src/index.ts";

test.each([
  ["Салом дунё", "Салом, дунё!", {}],
  ["китоб ман", "китоби ман", { ezafe: 1 }],
  ["зиндагӣ мо", "зиндагии мо", { ezafe: 1 }],
  ["пой ман", "пои ман", { ezafe: 1 }],
  ["гил", "гул", { shortVowel: 1 }],
  ["кетоб ман", "Китоби ман", { ezafe: 1, shortVowel: 1, case: 1 }],
  ["бад", "баъд", { homophone: 1 }],
  ["бад", "бод", { other: 1 }],
  ["китоб хона", "китобхона", { wordBoundary: 1 }],
  ["шаб ва рӯз", "шабу рӯз", { wordBoundary: 1 }],
  ["дарё ва кӯҳ", "дарёву кӯҳ", { wordBoundary: 1 }],
  ["камкам", "кам-кам", { wordBoundary: 1 }],
  ["душанбе", "Душанбе", { case: 1 }],
  ["рафт", "ӯ рафт", { other: 1 }],
  ["соли 12", "соли 13", { other: 1 }],
  ["سبح", "صبح", { homophone: 1 }],
  ["الم", "علم", { homophone: 1 }],
  ["کیتاب", "کتاب", { shortVowel: 1 }],
  ["گِل", "گُل", { shortVowel: 1 }],
  ["سوبه", "صبح", { shortVowel: 1, homophone: 1 }],
  ["دار", "دور", { other: 1 }],
  ["می روم", "می‌روم", { wordBoundary: 1 }],
  ["میروم", "می‌روم", { wordBoundary: 1 }],
  ["خانه من", "خانه‌ی من", { ezafe: 1 }],
  ["خانه من", "خانهٔ من", { ezafe: 1 }],
  ["خانۀ من", "خانه من", { ezafe: 1 }],
  ["کتابِ من", "کتاب من", { ezafe: 1 }],
  ["پا من", "پای من", { ezafe: 1 }],
])("classifies %j against %j", (hypothesis, reference, expected) => {
  const { kinds, errors } = errorBreakdown([hypothesis], [reference]);
  expect(Object.fromEntries(Object.entries(kinds).filter(([, count]) => count > 0))).toEqual(expected);
  expect(errors).toBe(Math.min(1, Object.keys(expected).length));
});

test("the score is errors for each 100 reference words", () => {
  expect(errorBreakdown(["об сард", "нон гарм"], ["оби сард", "нон гарм"])).toMatchObject({
    score: 25,
    words: 4,
    errors: 1,
  });
});

test("every reference word is counted once, and only equal texts have no error", () => {
  const words = fc.array(fc.constantFrom("дар", "дари", "Дар", "боғ", "дарбоғ", "у", "ва", "آب", "اب"), {
    maxLength: 8,
  });
  fc.assert(
    fc.property(words, words, (a, b) => {
      const result = errorBreakdown([a.join(" ")], [b.join(" ")]);
      expect(result.words).toBe(b.length);
      expect(result.errors === 0).toBe(a.join() === b.join());
    }),
    { seed: 3, numRuns: 300 },
  );
});

test("a segment too long to align is refused", () => {
  expect(() => errorBreakdown(["об ".repeat(1001)], ["об"])).toThrow("at most 1000");
});
