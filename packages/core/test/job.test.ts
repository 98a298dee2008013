import { createJob, editConversion, FOREIGN, LITERAL } from "@dabira/core/internal";
import { expect, test } from "vitest";

/** Runs a text through an engine that turns б into ب, and back. */
function convert(text, style) {
  const job = createJob(text, style);
  const [from, to] = style.to === "fa" ? "бب" : "بб";
  return job.finish(job.segments.map((segment) => ({ text: segment.replaceAll(from, to) }))).text;
}

test.each([
  "https://example.org/б?n=4,5",
  "www.example.org/б",
  "example.org/б/1",
  "б1@example.org",
  "@user_1",
  "192.168.0.1:80",
  "{б} {0} {{ name }} %s %2 %1$d %(n)s",
  '<a title="б">',
  "&#1073;",
  "1️⃣ 👨‍👩‍👧",
  "COVID-19",
  "Hello, 2 worlds",
  "你好, 世界",
  "کتاب, 3 کتاب",
  LITERAL + FOREIGN,
])("%s passes through", (span) => {
  expect(convert(`б ${span} б`, { to: "fa" })).toBe(`ب ${span} ب`);
});

test("punctuation after a link is not part of it", () => {
  expect(convert("б (https://example.org/1), б?", { to: "fa" })).toBe("ب (https://example.org/1)، ب؟");
});

test("the engine reads each line with its masks, and no line without letters", () => {
  expect(createJob("Њ {x} book\n\n12\r\nб", { to: "fa" }).segments).toEqual([`Ҳ ${LITERAL} ${FOREIGN}`, "б"]);
});

test("digits and punctuation follow the script, but not in a line of another language", () => {
  expect(convert("б 3,5%; “б”, 7?\nWhy 7?\n7", { to: "fa" })).toBe("ب ۳٫۵٪؛ «ب»، ۷؟\nWhy 7?\n۷");
  expect(convert("ب ۳٫۵٪؛ ٧،", { to: "tg" })).toBe("б 3,5%; 7,");
  expect(convert("б ۳ 4", { to: "fa", digits: "ascii" })).toBe("ب 3 4");
});

test("the groups of a number keep their order in Farsi", () => {
  expect(convert("б 1 200 000, 2014 300", { to: "fa", digits: "ascii" })).toBe(
    "ب 1\u00a0200\u00a0000، 2014 300",
  );
});

test.each([
  ["بب", "бб"],
  ["بب. بب", "Бб. бб"],
  ["«بب!» بب؟", "«Бб!» Бб?"],
  ["۲ بب.", "2 бб."],
  ["بب: «بب».", "Бб: «Бб»."],
  ["بب ب. بب.", "Бб Б. бб."],
  ["Google بب.", "Google бб."],
])("only sentences get a capital: %s", (text, expected) => {
  expect(convert(text, { to: "tg" })).toBe(expected);
});

test("an engine that loses a mask or a line is an error", () => {
  const job = createJob("б {x}", { to: "fa" });
  expect(() => job.finish([{ text: "ب" }])).toThrow("dropped or repeated");
  expect(() => job.finish([])).toThrow("0 answers for 1 lines");
});

test("an edit moves the alignment with it", () => {
  const edited = editConversion({ text: "ab cd", alignment: Uint32Array.of(0, 1, 2, 3, 4, 5) }, [
    { start: 0, end: 2, text: "xyz" },
  ]);
  expect([edited.text, [...edited.alignment]]).toEqual(["xyz cd", [0, 0, 3, 4, 5, 6]]);
});
