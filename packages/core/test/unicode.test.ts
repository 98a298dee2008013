import { expect, test } from "vitest";
import * as tables from "../src/unicode.ts";

const TABLES = { ...tables };
const UNITS = Array.from({ length: 0x10000 }, (_, unit) => String.fromCharCode(unit));

// The runtime has a copy of the Unicode database of its own.
test.each([
  ["ARABIC_LETTERS", /\p{Script=Arabic}/u, "ءیپٹښﻻ﷼"],
  ["CYRILLIC_LETTERS", /(?=\p{L})\p{Script=Cyrillic}/u, "аЯӯҷәї"],
  ["LATIN_LETTERS", /\p{Script=Latin}/u, "aZéȳ"],
  ["ARABIC_MARKS", /(?=\p{M})\p{Script_Extensions=Arabic}/u, "\u064b\u0650\u0654\u0670"],
  ["CYRILLIC_MARKS", /\p{M}/u, "\u0301\u0304\u0306"],
])("%s agrees with the runtime", (name, property, samples) => {
  const member = new RegExp(`[${TABLES[name]}]`);
  const members = UNITS.filter((unit) => member.test(unit));
  expect(members.filter((unit) => !property.test(unit))).toEqual([]);
  expect(members).toEqual(expect.arrayContaining([...samples]));
});

test("each row of digits has one value", () => {
  const written = (value) =>
    ["latn", "arab", "arabext"].map((numberingSystem) => value.toLocaleString("en", { numberingSystem }));
  expect(tables.DIGITS).toEqual(Array.from({ length: 10 }, (_, value) => written(value).join("")));
});
