import { ALPHABET } from "@dabira/core/internal";
import { agreement, alignLetters, lettersOf } from "@dabira/rules/internal";
import fc from "fast-check";
import { expect, test } from "vitest";

const align = (tg, fa) => alignLetters(lettersOf(tg, "tg"), lettersOf(fa, "fa")).steps;

test("short vowels and a doubled consonant have no partner", () => {
  expect(align("Муҳаммад", "محمّد").map((step) => step.fa)).toEqual(["م", "", "ح", "", "م", "", "", "د"]);
});

test.each([
  ["Хоҳарамро дидам!", "خواهرم را دیدم", 1],
  ["лутфан ба дарё наравед", "لطفاً به دریا نروید", 1],
  ["себ", "پرتقال", 0],
  ["он", "این", 0],
  ["боғи сабз", "باغ زرد", 0.5],
])("%s agrees with %s by %d", (tg, fa, share) => {
  expect(agreement(align(tg, fa))).toBe(share);
});

test("the steps spell both texts and add up to the cost, whatever their lengths", () => {
  const letters = (language) =>
    fc.string({ unit: fc.constantFrom(...`${ALPHABET[language]}    `), maxLength: 300, size: "max" });
  fc.assert(
    fc.property(letters("tg"), letters("fa"), (tg, fa) => {
      const { steps, cost } = alignLetters(tg, fa);
      expect(["tg", "fa"].map((side) => steps.map((step) => step[side]).join(""))).toEqual([tg, fa]);
      expect(steps.reduce((sum, step) => sum + step.cost, 0)).toBe(cost);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a text past the limit is refused", () => {
  expect(() => alignLetters("а".repeat(20_001), "ا")).toThrow("at most 20000 letters");
});

test("of two vowels that could be one silent he, it is always the first", () => {
  expect(align("хонаамон", "خانه‌مان").map((step) => step.fa)).toEqual([
    "خ",
    "ا",
    "ن",
    "ه",
    "",
    "م",
    "ا",
    "ن",
  ]);
});
