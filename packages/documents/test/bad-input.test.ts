import { LIMITS } from "@dabira/documents";
import { expect, test } from "vitest";
import { zip } from "../../../test/helpers/zip.ts";
import { docx } from "../../../test/helpers/zipped-documents.ts";
import { byUnit, convert, unchanged } from "./convert.ts";

const DEEP = 100_000;
const failure = (input, format, options) =>
  convert(input, format, { name: "my file", convert: unchanged, ...options }).then(
    () => "no error",
    ({ code, message }) => `${code} ${message}`,
  );

test.each([
  ["json", '{\n"a": "об",\n}', {}, "INVALID_INPUT my file: line 3 is not valid JSON"],
  ["json", '{\n"a": ["об",\n\n нон]\n}', {}, "line 4 is not valid JSON"],
  ["json", '{\n"a": "об\n"}', {}, "line 2 is not valid JSON"],
  ["yaml", "a: об\nb: c: нон\n", {}, "line 2 is not valid YAML"],
  ["yaml", "a: об\rb: c: нон\r", {}, "line 2 is not valid YAML"],
  ["yaml", "[".repeat(5000), {}, "nested deeper"],
  ["po", 'msgid "a"\nmsgstr "об\n', {}, "on line 2, a quote opens and never closes"],
  ["po", 'msgid "a"\n\nmsgid "b"\nmsgstr "об"', {}, "on line 1, msgid has no msgstr after it"],
  ["po", 'msgid "a"\nmsgstr "об "нон""', {}, "on line 2, there is text outside quotes"],
  ["android", "<resources>\n<string>об\n</resources>", {}, "<string> on line 2 is never closed"],
  ["android", "<resources>\n<price>об</price></resources>", {}, "as <price> on line 2 shows"],
  ["xliff", "<html>об</html>", {}, "it is not XLIFF"],
  ["ass", "[Events]\nDialogue: 0,об", {}, "line 2 has 2 of the 10 fields"],
  ["srt", "1\n00:00:01,000 -> 00:00:02,000\nоб", {}, "the timing on line 2"],
  ["text", Buffer.from("%PDF-1.4\n"), {}, "it is a PDF"],
  ["docx", Buffer.from("{\\rtf1 a}"), {}, "it is an RTF file"],
  ["csv", Buffer.of(0x61, 0x0a, 0xee, 0xe1), {}, "not utf-8 text, as line 2 shows"],
  ["jsonl", '"об"\n\n{"a":}\n1', {}, "line 3 is not valid JSON"],
  ["json", "[".repeat(DEEP), {}, "LIMIT_EXCEEDED my file: it is nested deeper than the limit of 512"],
  ["json", `"${"{a, select, b {".repeat(DEEP)}"`, {}, "nested deeper"],
  ["html", "<div>".repeat(DEEP), {}, "nested deeper"],
  ["markdown", `${">".repeat(DEEP)} об`, {}, "nested deeper"],
  ["markdown", `${"- ".repeat(DEEP)} об`, {}, "nested deeper"],
  ["markdown", `${"*".repeat(4000)}об${"*".repeat(4000)}`, {}, "nested deeper"],
  ["markdown", `${"![".repeat(4000)}об${"](a)".repeat(4000)}`, {}, "nested deeper"],
  ["markdown", "<б ".repeat(DEEP), {}, "more than the limit of 10000 marks"],
  ["json", '{"a":"об"}', { fields: ["b"] }, 'no text in a field "b"'],
  ["csv", 'a,b\n1,"об\n', {}, "on line 2, a quote opens and never closes"],
  ["csv", "a,b\n1,об\n", { columns: ["c"] }, 'no column "c". Its columns are "a", "b".'],
  ["csv", "a,b\n1,об\n", { columns: [3] }, "no column 3"],
  ["csv", ",".repeat(LIMITS.marks + 1), {}, "more than the limit of 4 million"],
  ["srt", "об", {}, "no cue timing"],
  ["html", Buffer.of(0xee, 0xe1), {}, "INVALID_ENCODING my file: it is not utf-8 text"],
  ["docx", Buffer.from("об"), {}, "my file: it is not a zip file, as a Word file must be"],
  ["docx", Buffer.of(0xd0, 0xcf, 0x11, 0xe0), {}, "old .doc file"],
  ["epub", "об", {}, "must be given as bytes"],
  ["pdf", "об", {}, '"format" must be one of'],
  ["html", "об", { colums: [] }, 'Unknown option "colums"'],
  ["html", "об", { convert: (text) => text }, "ENGINE_FAILED"],
  ["html", "об<img>", { convert: byUnit(() => "а") }, "ENGINE_FAILED"],
  ["text", "об\nоб", { convert: byUnit(() => "а") }, "joined or dropped lines"],
])("%#: bad %s is refused", async (format, input, options, message) => {
  expect(await failure(input, format, options)).toContain(message);
});

test("a zip that is not what its name says is refused", async () => {
  const other = await zip({ "a.txt": "об" });
  expect(await failure(other, "docx")).toContain("no word/document.xml");
  expect(await failure(await zip({ "xl/workbook.xml": "" }), "csv")).toContain("it is an Excel workbook");
  const odt = await zip({ mimetype: "application/vnd.oasis.opendocument.text" });
  expect(await failure(odt, "docx")).toContain("it is an OpenDocument text");
  expect(await failure(other, "epub")).toContain("META-INF/container.xml: it is missing");
  expect(await failure(await docx("<w:p><w:r></w:p>"), "docx")).toContain(
    "word/document.xml: <w:r> on line 2 is never closed",
  );
});

test.each([
  [LIMITS.zipBytes + 1, "it expands to more than the limit of 1024 MiB"],
  [LIMITS.textBytes + 1, "the text expands to more than the limit of 128 MiB"],
  [100, "word/document.xml: it cannot be unzipped"],
])("a zip that states a size of %d is refused", async (size, message) => {
  const bytes = Buffer.from(await zip({ "word/document.xml": " ".repeat(2 ** 20) }));
  bytes.writeUInt32LE(size, bytes.lastIndexOf("PK\x01\x02") + 24);
  expect(await failure(bytes, "docx")).toContain(message);
});

test("progress is reported, calls overlap, and an abort stops the work", async () => {
  const text = "нон ва об\n".repeat(5000);
  let [running, most] = [0, 0];
  const slow = async (batch) => {
    most = Math.max(most, ++running);
    await new Promise((resolve) => setTimeout(resolve, 5));
    running--;
    return unchanged(batch);
  };
  const reports = [];
  const onProgress = (done, total) => reports.push(done / total);
  expect(await convert(text, "text", { convert: slow, concurrency: 3, onProgress })).toBe(text);
  expect([most, reports.length > 3, reports.at(-1)]).toEqual([3, true, 1]);
  await expect(convert(text, "text", { signal: AbortSignal.abort() })).rejects.toThrow("aborted");
});
