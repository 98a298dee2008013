import { expect, test } from "vitest";
import { correctionsScore } from "../src/index.ts";

test.each([
  ["Духтар китобро бардошт.", "духтар, китобро бардошт", 0],
  ["Духтари китобро бардошт", "Духтар китобро бардошт", 1],
  ["китоб ро", "китобро", 1],
  ["рафтааст", "рафта аст", 1],
  ["об ва нон", "обу нон", 0],
  ["хона ва боғ", "хонаву боғ", 0],
  ["ҳеч ҷойи рӯзӣ", "ҳеҷ ҷои рузӣ", 0],
  ["муҳимми ъилм", "муҳими илм", 0],
  ["Би-би-сӣ", "бибисӣ", 0],
  ["", "ду калима", 2],
  ["як ду се", "ду", 2],
])("%s for %s takes %i", (output, reference, corrections) => {
  expect(correctionsScore([output], [reference]).corrections).toBe(corrections);
});

test("the score is for each 100 words of all the references, and the nearest reference counts", () => {
  expect(correctionsScore(["гул сурх", "об"], [["гили зард", "гули сурх"], "обу нон"]).score).toBe(75);
});

test("references with no Tajik are refused", () => {
  expect(() => correctionsScore(["کتاب"], ["کتاب"])).toThrow(/no Tajik word/);
});
