import { convertDocument, readCorrections, toReviewRow, writeReview } from "@dabira/documents";
import { expect, test } from "vitest";
import { unzip } from "../../../test/helpers/zip.ts";
import { docx, paragraph, run } from "../../../test/helpers/zipped-documents.ts";
import { analyzed, convert } from "./convert.ts";

const doubtsOf = async (input, format, options) =>
  (await convertDocument(input, { format, convert: analyzed, threshold: 1, ...options })).doubts;

const PAGE = "<p>Ин ҳаёт аст.</p>\n<p>Ин <b>ҳа</b>ёт\nаст.</p>";

test("a doubt has its place, context and alternatives, and a correction reaches that occurrence alone", async () => {
  const doubts = (await doubtsOf(PAGE, "html")).filter(({ source }) => source === "ҳаёт");
  expect(doubts).toMatchObject(
    ["line 1", "line 2"].map((place) => ({ place, output: "حیات", context: "Ин [ҳаёт] аст." })),
  );
  expect(doubts[1].alternatives).toContain("حیاط");
  const corrections = new Map([[doubts[1].id, "حیاط<"]]);
  expect(await convert(`<h1>Об</h1>${PAGE}`, "html", { corrections })).toBe(
    "<h1>آب</h1><p>این حیات است.</p>\n<p>این <b>ح</b>یاط&lt;\nاست.</p>",
  );
  await expect(convert(PAGE.replaceAll("Ин", "Он"), "html", { corrections })).rejects.toThrow(
    "has changed since",
  );
});

test("the two copies of a text box are listed once and corrected together", async () => {
  const box = `<w:txbxContent>${paragraph(run("ҳаёт"))}</w:txbxContent>`;
  const file = await docx(
    paragraph(`<w:r><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></w:r>`),
  );
  const doubts = await doubtsOf(file, "docx");
  expect(doubts).toMatchObject([{ place: "word/document.xml, paragraph 2" }]);
  const files = await unzip(await convert(file, "docx", { corrections: new Map([[doubts[0].id, "حیاط"]]) }));
  expect(files["word/document.xml"].match(/حیاط/g)).toHaveLength(2);
});

test.each(["csv", "tsv", "xlsx"])("a table in %s is read back as it was written", async (format) => {
  const [first, second] = await doubtsOf('=Ин "ҳаёт", <об>', "text");
  const rows = [toReviewRow(first, "-a.txt", "=این"), toReviewRow(second, "-a.txt")];
  const bytes = await writeReview(rows, format);
  expect(rows[0]).toMatchObject((await readCorrections(bytes)).at(-1));
  if (format !== "xlsx") expect(Buffer.from(bytes).toString()).toMatch(/^\ufefffile.*"'=\[Ин\] ""ҳаёт""/s);
});

test("a table is read as a spreadsheet saves it", async () => {
  const read = (text) => readCorrections(Buffer.from(text), "fixes.csv");
  expect(
    await read("My notes;;\r\n;;\r\nCorrection;note; ID\r\n حیاط ;a, b;v1-a-1-0-4\r\n;;v1-a-1-5-6\r\n"),
  ).toMatchObject([{ id: "v1-a-1-0-4", correction: "حیاط" }]);
  await expect(read("id,correction\nx,а\nx,б")).rejects.toThrow("two corrections");
  await expect(read("id,output\nx,а")).rejects.toThrow(
    'fixes.csv: it has no header with the columns "id" and',
  );
});
