import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { unzip } from "../../../test/helpers/zip.ts";
import { docx, epub, paragraph, run } from "../../../test/helpers/zipped-documents.ts";
import { byUnit, convert, unchanged } from "./convert.ts";

const WORDS = ["жола", "об", "ж", " ", " ", ", ", "نان", "12", "New", "😀", "\ufffc", "\u200c"];
const mix = (...parts) =>
  fc
    .array(fc.constantFrom(...WORDS, ...parts), { maxLength: 25, size: "max" })
    .map((chosen) => chosen.join(""));
const LINES = ["\n", "\r\n", "\r", "\n\n", "\t", "  "];
const TAGS = [
  "<b>",
  "</b>",
  "<p>",
  "</p >",
  "<br/>",
  "<code>",
  "</code>",
  "<img alt='ж'>",
  "<i title=ж>",
  "<!--",
  "-->",
  "<",
  ">",
  "&",
  "&amp;",
  "&#1078;",
  "&x;",
  "<![CDATA[",
  "]]>",
  "<html>",
  "<script>",
  "{{",
  "}}",
];
const html = mix(...LINES, ...TAGS);
const cues = (head) =>
  fc
    .array(mix(...LINES, ...TAGS, "- ", "{\\an8}"), { minLength: 1 })
    .map((texts) => head + texts.map((text, at) => `${at}\n00:01.000 --> 00:02.000\n${text}\n\n`).join(""));
const table = (separator) =>
  fc
    .array(
      fc.array(
        fc.oneof(
          mix().map((text) => text.replaceAll(",", "")),
          mix(...LINES, '""', ";").map((text) => `"${text}"`),
        ),
        { minLength: 2, maxLength: 2 },
      ),
    )
    .map((rows) => rows.map((row, at) => row.join(separator) + (at % 3 ? "\n" : "\r\n")).join(""));
const { value } = fc.letrec((tie) => ({
  text: mix(...LINES, '"', "\\", "{n, plural, one {ж} other {# ж}}", "{", "}", "$1"),
  value: fc.oneof(
    { maxDepth: 3 },
    tie("text"),
    fc.double(),
    fc.array(tie("value")),
    fc.dictionary(tie("text"), tie("value")),
  ),
}));
const runs = fc.array(
  fc.tuple(
    mix("&amp;", "&#1078;"),
    fc.constantFrom("", "<w:b/>"),
    fc.constantFrom("", "<w:r><w:tab/></w:r>", "</w:p><w:p>"),
  ),
);

const DOCUMENTS = {
  text: mix(...LINES),
  html,
  xhtml: html,
  markdown: mix(
    ...LINES,
    ...TAGS,
    ...'* ** _ ` ``` [ ] ]( ) [ж]: ![ # > - | |-| \\ $ [^1] [^1]: --- ~~ 1. "'.split(" "),
    "---\ntitle: ж\n---\n",
  ),
  srt: cues(""),
  vtt: cues("\ufeffWEBVTT\n\n"),
  ass: fc
    .array(mix("\\N", "\\h", "{\\i1}", "{", "}", "{\\p1}", "-", "."))
    .map((texts) => `[Events]\n${texts.map((text) => `Dialogue: 0,0,0,ж,,0,0,0,,${text}\n`).join("")}`),
  yaml: value.map((data) => stringify(data)),
  po: fc
    .array(mix("\\n", '\\"', "\\101", '"\n"', "%d"))
    .map((texts) => texts.map((text) => `# ж\nmsgid "ж"\nmsgstr "a${text}"\n`).join("\n")),
  android: fc
    .array(mix(...LINES, "\\n", "\\'", '"', "&amp;", "<b>ж</b>", "<![CDATA[ж]]>", "%s"))
    .map((texts) => `<resources>${texts.map((text) => `<string>${text}</string>`).join("")}</resources>`),
  xliff: fc
    .array(mix(...LINES, "&amp;", "<g>ж</g>", "<x/>", "<bpt>ж</bpt>"))
    .map((texts) => texts.map((text) => `<trans-unit><source/><target>${text}</target></trans-unit>`))
    .map((units) => `<xliff><file>${units.join("")}</file></xliff>`),
  csv: table(","),
  tsv: table("\t"),
  json: value.map((data) => JSON.stringify(data, null, 1)),
  jsonl: fc.array(value).map((rows) => rows.map((row) => JSON.stringify(row)).join("\r\n")),
};
const ZIPS = {
  docx: runs.map((all) =>
    docx(paragraph(all.map(([text, looks, after]) => run(text, looks) + after).join(""))),
  ),
  epub: html.map((chapter) => epub(chapter)),
};

const seeded = (numRuns) => ({ seed: 7, numRuns: numRuns * Number(process.env.DABIRA_FUZZ ?? 1) });

/** Changes one letter. Changing it back must give the source, so nothing else can have moved. */
const marking = byUnit((unit) => (unit === "ж" ? "ѫ" : unit));
const unmarked = (text) => text.replaceAll("ѫ", "ж").replaceAll("&#1078;", "ж").replaceAll("&#1131;", "ж");

test.each(Object.keys(DOCUMENTS))("%s comes back as it went in, but for what the engine changes", (format) =>
  fc.assert(
    fc.asyncProperty(DOCUMENTS[format], async (source) => {
      const bytes = new TextEncoder().encode(source);
      expect(await convert(bytes, format, { convert: unchanged })).toEqual(bytes);
      // A link that is named by its text gains a label.
      if (format === "markdown" && source.includes("]:")) return;
      expect(unmarked(await convert(source, format, { convert: marking, from: "tg" }))).toBe(
        unmarked(source),
      );
    }),
    seeded(100),
  ),
);

test.each(Object.keys(ZIPS))("%s comes back as it went in, but for what the engine changes", (format) =>
  fc.assert(
    fc.asyncProperty(ZIPS[format], async (zipped) => {
      const bytes = await zipped;
      expect(await convert(bytes, format, { convert: unchanged })).toEqual(bytes);
      const marked = await unzip(await convert(bytes, format, { convert: marking, from: "tg" }));
      expect(unmarked(JSON.stringify(marked))).toBe(unmarked(JSON.stringify(await unzip(bytes))));
    }),
    seeded(15),
  ),
);

test("whatever an engine writes, JSON keeps its shape and gets just that text", () =>
  fc.assert(
    fc.asyncProperty(fc.array(mix('"', "\\", "\n")), mix('"', "\\", "\t", "\0"), async (texts, written) => {
      fc.pre(!written.includes("\ufffc"));
      const options = { convert: byUnit((unit) => (unit === "ж" ? written : unit)), from: "tg" };
      const expected = texts.map((text) => text.replaceAll("ж", written));
      expect(JSON.parse(await convert(JSON.stringify(texts), "json", options))).toEqual(expected);
    }),
    seeded(50),
  ));
