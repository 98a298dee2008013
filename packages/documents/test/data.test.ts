import { expect, test } from "vitest";
import { convert, writing } from "./convert.ts";

test("SRT keeps its numbers, timings and tags", async () => {
  const cues = (a, b, c) =>
    `\ufeff7\r\n00:00:01,000 --> 00:00:02,500\r\n{\\an8}<font color="#f00">${a}\r\n\r\n9\r\n00:00:03,000 --> 00:00:04,000\r\n- ${b}\r\n- ${c}\r\n`;
  expect(await convert(cues("کتاب</font>\r\nمن خوب است.", "بیا.", "۲ نان"), "srt")).toBe(
    cues("Китоби</font>\r\nман хуб аст.", "Биё.", "2 нон"),
  );
});

test("WebVTT keeps its notes, styles, ids and voices", async () => {
  const cues = (language, text) =>
    `WEBVTT\nLanguage: ${language}\n\nNOTE нон\n\nоб\n00:01.000 --> 00:02.000 line:0\n<v Нон>${text}\n\nSTYLE\n::cue { content: "об" }\n`;
  expect(await convert(cues("tg", "Об &amp; <00:01.500><i>китоб</i>ро"), "vtt")).toBe(
    cues("fa", "آب &amp; <00:01.500><i>کتاب</i> را"),
  );
});

test.each([
  ["every cell", 'Об,12\n"нон ""шаб""",=IF(об)\n', {}, 'آب,12\n"نان ""شب""",=IF(об)\n'],
  ["a cell that now holds the separator", "1,نان، آب\r\n", {}, '1,"нон, об"\r\n'],
  [
    "a named column, under a title",
    "Об\n\nнон; Матн \nоб;об, нон\n",
    { columns: ["матн"] },
    "Об\n\nнон; Матн \nоб;آب، نان\n",
  ],
  ["a numbered column", 'об|"об\r\nнон"\nоб|шаб', { columns: [2] }, 'об|"آب\r\nنان"\nоб|شب'],
  ["a separator that is named", "\ufeffsep=;\nоб, нон;шаб, об", {}, "\ufeffsep=;\nآب، نان;شب، آب"],
])("CSV: %s", async (_, table, options, expected) => {
  expect(await convert(table, "csv", options)).toBe(expected);
});

test("a quote in TSV is text", async () => {
  expect(await convert('"Об" нон\tоб\n"шаб\tоб\n', "tsv", { columns: [2] })).toBe('"Об" нон\tآب\n"шаб\tآب\n');
});

test.each([
  [
    "values, never keys",
    '{ "об" : ["Об\\n\\"нон\\"", 1.50, "1,5"] }',
    {},
    '{ "об" : ["آب\\n\\"نان\\"", 1.50, "1,5"] }',
  ],
  ["a file in ASCII", '["\\u043e\\u0431"]', {}, '["\\u0622\\u0628"]'],
  [
    "fields",
    '{"a":{"b":["об"],"c":"об"},"c":{"d":"об"},"b":"об"}',
    { fields: ["a.b", "d"] },
    '{"a":{"b":["آب"],"c":"об"},"c":{"d":"آب"},"b":"об"}',
  ],
  [
    "placeholders",
    '"Об {ном}, %1$s, $1 {{n, number}} $t(об)"',
    {},
    '"آب {ном}، %1$s، $1 {{n, number}} $t(об)"',
  ],
  [
    "ICU",
    '"Об: {n, plural, =0 {нон} other {# шаб}}, {d, date, short}"',
    {},
    '"آب: {n, plural, =0 {نان} other {# شب}}، {d, date, short}"',
  ],
])("JSON: %s", async (_, json, options, expected) => {
  expect(await convert(json, "json", options)).toBe(expected);
});

test("JSON Lines", async () => {
  const lines = (text) => `\ufeff{"id":"об","text":"${text}"}\r\n\r\n{"id":12345678901234567890}\n`;
  expect(await convert(lines("нон"), "jsonl", { fields: ["text"] })).toBe(lines("نان"));
});

test.each([
  ["json", '"ж"', '"\\\n', '"\\"\\\\\\n"'],
  ["csv", "ж,1", '=A1"', `"'=A1""",1`],
  ["tsv", "ж\t1", "а\tб", "а б\t1"],
  ["vtt", "00:01.000 --> 00:02.000\nж", "<b>\n\n-->", "00:01.000 --> 00:02.000\n&lt;b&gt;  --&gt;"],
  ["srt", "00:01,000 --> 00:02,000\nж", "<b>\n\n-->", "00:01,000 --> 00:02,000\n‹b›  --›"],
])("new text is escaped for %s", async (format, source, text, expected) => {
  expect(await convert(source, format, { convert: writing(text) })).toBe(expected);
});
