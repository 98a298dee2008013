import { ALPHABET, parseTable } from "@dabira/core/internal";
import { tableEngine } from "@dabira/rules";
import { expect, test } from "vitest";
import toFarsi from "../src/tables/to-fa.tsv";
import toTajik from "../src/tables/to-tg.tsv";
import senses from "../src/verse/senses.tsv";
import vocabulary from "../src/verse/vocabulary.tsv";

test.each([
  ["tg", "fa", toFarsi],
  ["fa", "tg", toTajik],
])("the table from %s is sorted, has each letter once, and writes only %s", (from, to, table) => {
  const rows = parseTable(table);
  const keys = rows.map(([key]) => key);
  expect(keys).toEqual([...new Set(keys)].sort());
  expect(keys).toEqual(expect.arrayContaining([...ALPHABET[from]]));
  expect(rows.map(([, value]) => value).join("")).toMatch(new RegExp(`^[${ALPHABET[to]}]+$`));
});

test("the table engine replaces letters one by one, and says where each went", () => {
  const [{ text, alignment }] = tableEngine.convert(["Дунё!"], { to: "fa" });
  expect([text, [...alignment]]).toEqual(["دنیا!", [0, 1, 1, 2, 4, 5]]);
  expect(tableEngine.convert(["گُل‌ها"], { to: "tg" })[0].text).toBe("гулҳо");
});

test("the vocabulary of verse is sorted and in both alphabets, and has the reading of every sense", () => {
  const rows = parseTable(vocabulary);
  const keys = rows.map(([key]) => key);
  expect(keys).toEqual([...new Set(keys)].sort());
  const row = new RegExp(`^[${ALPHABET.fa}]+\\+?(?:\\t[${ALPHABET.tg} -]+)+$`, "i");
  expect(rows.filter((cells) => !row.test(cells.join("\t")))).toEqual([]);
  for (const [word, reading] of parseTable(senses)) expect(rows[keys.indexOf(word)]).toContain(reading);
});
