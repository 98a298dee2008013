import { parseTable } from "@dabira/core/internal";
import { standardTajik, standardTajikWord } from "@dabira/rules/internal";
import { expect, test } from "vitest";
import variants from "../src/editing/tables/tg-variants.tsv";

test.each([
  [
    "у before ҳ and ъ",
    "Сӯҳроб ҳамсӯҳбати мӯҳтарам шӯъбаҳо нӯҳум",
    "Суҳроб ҳамсуҳбати муҳтарам шуъбаҳо нуҳум",
  ],
  ["no ъ before the ezafe", "мавзӯъи шурӯи манбаъи", "мавзуи шуруи манбаи"],
  ["roots in у", "паҳлӯйи нерӯҳо дорӯи бонӯ", "паҳлуи неруҳо доруи бону"],
  ["a root's й", "ҷои пои рӯи сухангӯи хушбӯӣ", "ҷойи пойи рӯйи сухангӯйи хушбӯйӣ"],
  ["set compounds", "гуфту шунид, рафт ва омади, Кору бор", "гуфтушунид, рафтуомади, Корубор"],
  ["no doubled consonant", "кӯмак соддатар пашшаҳо", "кумак содатар пашаҳо"],
  ["ӣ only at the end", "моҳӣён оддӣ оддитарин", "моҳиён одӣ одитарин"],
  ["one spelling", "гуруҳи ҳеч руҳонӣ", "гурӯҳи ҳеҷ рӯҳонӣ"],
  ["capitals", "МАВЗӮИ Шӯъба", "МАВЗУИ Шуъба"],
])("%s", (_, old, standard) => {
  expect(standardTajik(old)).toBe(standard);
  expect(standardTajik(standard)).toBe(standard);
});

test("words that only look like those of a rule stay", () => {
  const text = "кӯҳ кӯҳнавард гурӯҳ мӯҳо навъи гулӯи Аврупои барои дорӯға асбоб Нӯҳ кору борон илмӣ-техникӣ";
  expect(standardTajik(text)).toBe(text);
});

test("the table of variants is sorted, and what it writes is standard", () => {
  const rows = parseTable(variants);
  const keys = rows.map(([variant]) => variant);
  expect(keys).toEqual([...new Set(keys)].sort());
  for (const [variant, standard] of rows) {
    expect([standardTajikWord(variant), standardTajikWord(standard)]).toEqual([standard, standard]);
  }
});
