import { ALPHABET, LETTERS, parseTable, toSegment } from "@dabira/core/internal";
import { tableEngine } from "@dabira/rules";
import { expect, test } from "vitest";
import { editAnswer } from "../src/editing/editor.ts";
import { GLOSSARY_TABLES, keyOf } from "../src/editing/glossary.ts";

const tables = Object.entries(GLOSSARY_TABLES).map(([name, text]) => [name, parseTable(text)]);
const rows = tables.flatMap(([, table]) => table);
const formsOf = (column) => rows.flatMap((row) => row[column].split(","));

test.each(tables)("%s is sorted", (_, table) => {
  const keys = table.map(([tajik]) => tajik.toLowerCase());
  expect(keys).toEqual([...keys].sort());
});

test("each form is in its own script, as normalization leaves it", () => {
  expect(formsOf(0).filter((form) => !new RegExp(`^[${LETTERS.tg} -]+[!?]?$`).test(form))).toEqual([]);
  expect(formsOf(1).filter((form) => !new RegExp(`^[${ALPHABET.fa} \u200c]+[!?]?$`).test(form))).toEqual([]);
  const changed = formsOf(1).filter((form) => keyOf(toSegment(form, "fa").text) !== keyOf(form));
  expect(changed).toEqual([]);
});

test.each([0, 1])("no form of column %i is read as two words", (column) => {
  const rowsByKey = new Map();
  for (const row of rows) {
    for (const form of row[column].split(",").filter((one) => !one.endsWith("!"))) {
      const key = keyOf(form.replace("?", ""));
      rowsByKey.set(key, new Set([...(rowsByKey.get(key) ?? []), row]));
    }
  }
  expect([...rowsByKey].filter(([, own]) => own.size > 1).map(([key]) => key)).toEqual([]);
});

test("a form that is also another word has cues, and no other row has any", () => {
  expect(rows.filter((row) => (row[0] + row[1]).includes("?") !== (row.length === 3))).toEqual([]);
});

test.each([
  ["fa", 0],
  ["tg", 1],
])("every form is found on the way to %s, whatever the engine wrote", (to, column) => {
  const missed = [];
  for (const row of rows) {
    const expected = row[1 - column].split(",")[0].replace(/[!?]$/, "");
    for (const form of row[column].split(",").filter((one) => !/[!?]$/.test(one))) {
      const { text } = editAnswer(form, tableEngine.convert([form], { to })[0], to, "standard");
      if (text.toLowerCase() !== expected.toLowerCase()) missed.push([form, text, expected].join(" "));
    }
  }
  expect(missed).toEqual([]);
});

test.each([
  ["Хонда", "fa", "having read"],
  ["Парма", "fa", "a drill"],
  ["برنارد", "tg", "does not raise"],
  ["بانان", "tg", "with bread"],
])("%s is not taken for a loan or a name on the way to %s, since it is also '%s'", (word, to) => {
  const [answer] = tableEngine.convert([word], { to });
  expect(editAnswer(word, answer, to, "standard").text).toBe(editAnswer(word, answer, to, "literal").text);
});
