import { expect, test } from "vitest";
import { unzip } from "../../../test/helpers/zip.ts";
import { docx, epub, paragraph, run } from "../../../test/helpers/zipped-documents.ts";
import { convert, normalized } from "./convert.ts";

const RTL = '<w:rtl/><w:lang w:bidi="fa-IR"/>';
const BIDI = "<w:bidi/>";
const OLD_FONTS = '<w:rFonts w:ascii="Arial Tj" w:hAnsi="Arial Tj" w:cs="Arial Tj"/>';

async function word(body, parts, options) {
  const files = await unzip(await convert(await docx(body, parts), "docx", options));
  return { ...files, body: /<w:body>(.*)<\/w:body>/s.exec(files["word/document.xml"])[1] };
}

test("a word across runs is one word, and each run keeps its looks", async () => {
  const { body } = await word(
    paragraph(
      `${run("Ки", '<w:b/><w:sz w:val="28"/><w:u/>')}<w:proofErr/>${run("тоб", "<w:iCs/>")}<w:r><w:t>ро дидам</w:t></w:r>`,
      '<w:keepNext/><w:jc w:val="both"/>',
    ),
  );
  expect(body).toBe(
    paragraph(
      `${run("ک", `<w:b/><w:bCs/><w:sz w:val="28"/><w:szCs w:val="28"/><w:u/>${RTL}`)}<w:proofErr/>${run("تاب", RTL)}${run(" را دیدم", RTL)}`,
      `<w:keepNext/>${BIDI}<w:jc w:val="both"/>`,
    ),
  );
});

test("a place to hyphenate does not split a Farsi word", async () => {
  const { body } = await word(paragraph(`${run("ки")}<w:r><w:softHyphen/></w:r>${run("тоб")}`));
  expect(body).toBe(paragraph(`${run("ک", RTL)}<w:r></w:r>${run("تاب", RTL)}`, BIDI));
});

test("words in Latin letters stay left to right", async () => {
  const { body } = await word(paragraph(run("Об New York &amp; Co нон")) + paragraph(run("Only English")));
  expect(body).toBe(
    paragraph(run("آب ", RTL) + run("New York &amp; Co") + run(" نان", RTL), BIDI) +
      paragraph(run("Only English")),
  );
});

test("Farsi becomes left to right, in a font that has Cyrillic", async () => {
  const { body } = await word(
    paragraph(run("نان", `<w:rFonts w:ascii="B Nazanin" w:hint="cs"/><w:bCs/><w:rtl/>`), BIDI),
    {
      styles: `<w:style w:styleId="a"><w:pPr>${BIDI}</w:pPr></w:style>`,
    },
  );
  const looks = '<w:rFonts w:ascii="Times New Roman"/><w:b/><w:bCs/><w:lang w:val="tg-Cyrl-TJ"/>';
  expect(body).toBe(paragraph(run("нон", looks), '<w:bidi w:val="0"/>'));
});

test("an old Tj font gives way, also when a style names it and the text is only normalized", async () => {
  const styles = `<w:style w:type="paragraph" w:default="1" w:styleId="a"><w:rPr>${OLD_FONTS}<w:b/></w:rPr></w:style>`;
  const tidied = await word(paragraph(run("ќишлоќ")), { styles }, { convert: normalized });
  expect(tidied.body).toBe(paragraph(run("қишлоқ", '<w:rFonts w:ascii="Arial" w:hAnsi="Arial"/>')));
  const turned = await word(paragraph(run("њаво")), { styles });
  expect(turned.body).toContain(run("هوا", OLD_FONTS.replaceAll(" Tj", "") + RTL));
  expect(turned["word/styles.xml"]).toContain("<w:b/><w:bCs/>");
});

test("tables and sections turn, with their figures left alone", async () => {
  const table = (own, cells) =>
    `<w:tbl><w:tblPr><w:tblStyle/>${own}<w:tblW/></w:tblPr><w:tr><w:tc>${cells}</w:tc></w:tr></w:tbl>`;
  const section = (own) => `<w:sectPr w:rsidR="1"><w:cols/>${own}<w:docGrid/></w:sectPr>`;
  const { body } = await word(
    table("", `${paragraph(run("Об"))}${paragraph(run("12"))}<w:p/>`) +
      paragraph("", section("")) +
      section(""),
  );
  expect(body).toBe(
    table(
      "<w:bidiVisual/>",
      paragraph(run("آب", RTL), BIDI) + paragraph(run("12"), BIDI) + paragraph("", BIDI),
    ) +
      paragraph("", BIDI + section(BIDI)) +
      section(BIDI),
  );
});

test("a figure whose groups would be reversed stays left to right", async () => {
  const { body } = await word(paragraph(run("Об")) + paragraph(run("1 200 000")));
  expect(body).toContain(paragraph(run("1 200 000"), '<w:jc w:val="right"/>'));
});

test("text is found wherever Word keeps it, and code is not", async () => {
  const bread = paragraph(run("нон"));
  const files = await word(
    paragraph(
      `<w:r><w:instrText>REF об</w:instrText></w:r>${run("ки")}<w:del><w:r><w:delText>тоб</w:delText></w:r></w:del><w:ins>${run("шт")}</w:ins>` +
        `<w:r><w:drawing><wp:docPr name="об" descr="шаб"/><w:txbxContent>${bread}</w:txbxContent></w:drawing></w:r>` +
        run("гул", '<w:rStyle w:val="c"/>'),
    ),
    {
      styles: '<w:style w:styleId="c"><w:name w:val="HTML Code"/></w:style>',
      header: bread,
      footnotes: `<w:footnote>${bread}</w:footnote>`,
      comments: `<w:comment w:author="об">${bread}</w:comment>`,
      numbering: '<w:lvl><w:lvlText w:val="нон %1"/></w:lvl>',
    },
  );
  expect(files.body.match(/[\u0400-\u06ff]+/g)).toEqual(["об", "ک", "تاب", "شت", "об", "شب", "نان", "гул"]);
  for (const part of ["header", "footnotes", "comments", "numbering"])
    expect(files[`word/${part}.xml`]).toContain("نان");
});

test("an EPUB has its chapters, contents and records converted, and its pages turned", async () => {
  const book = await convert(await epub("<p>Нон</p>"), "epub");
  // Readers look for this at a fixed place.
  expect(Buffer.from(book).toString("latin1", 30, 58)).toBe("mimetypeapplication/epub+zip");
  const files = await unzip(book);
  expect(files["book/text/боб.xhtml"]).toContain(
    '<html xml:lang="fa" dir="rtl"><head><title/></head><body><p>نان</p>',
  );
  expect(files["book/toc.ncx"]).toContain('<text>آب</text></navLabel><content src="text/боб.xhtml"/>');
  expect(files["book/package.opf"]).toMatch(
    /xml:lang="fa".*>нон<.*>کتاب<.*<dc:language>fa<.*<spine toc="ncx" page-progression-direction="rtl"\/>/,
  );
  expect(files["book/style.css"]).toContain("нон");
});
