import { convertDocument } from "@dabira/documents";
import { expect, test } from "vitest";
import { unzip, zip } from "../../../test/helpers/zip.ts";
import { docx, epub, paragraph, run } from "../../../test/helpers/zipped-documents.ts";
import { convert, normalized, transliterated } from "./convert.ts";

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

const label = (tag) => `<w:lang w:val="${tag}"/>`;

test("a run that is rightly labelled Russian stays, with its label", async () => {
  const russian = run("спасибо", label("ru-RU"));
  const { body } = await word(paragraph(run("Ман ба ӯ ") + russian + run(" гуфтам.")));
  expect(body).toContain(russian);
  expect(body).toContain("گفتم");
});

test("a label is not believed where Tajik was typed on a Russian keyboard", async () => {
  const texts = ["Ман ба хона рафтам.", "Москва", "Мо нон мехурем."];
  const { body } = await word(texts.map((text) => paragraph(run(text, label("ru-RU")))).join(""));
  expect(body).not.toMatch(/[а-я]/);
});

test("an English document stays left to right round its Tajik", async () => {
  const english = paragraph(run("This is a long paragraph in English, about bread and water."));
  const rest = `${paragraph(run("12"))}<w:sectPr/>`;
  const { body } = await word(
    english + paragraph(run("It is called нон.")) + paragraph(run("Об ва нон.")) + rest,
  );
  expect(body).toBe(
    english +
      paragraph(run("It is called ") + run("نان", RTL) + run(".")) +
      paragraph(run("آب و نان.", RTL), BIDI) +
      rest,
  );
});

test("an English book stays left to right", async () => {
  const files = await unzip(await convert(await epub("<p>The word for bread is нон.</p>", "Bread"), "epub"));
  expect(files["book/text/боб.xhtml"]).toContain("<body><p>The word for bread is نان.</p>");
  expect(Object.values(files).join("")).not.toContain("rtl");
});

test.each([
  ["ما رفت", "م", "یم", "."],
  ["این کتاب", "", " من", " خوب است."],
  ["کتاب", " من", "", " خوب است."],
  ["او ", "دیروز ", "", "نان خورد."],
  ["Ман хона", "", "ҳо", "ро дидам."],
])(
  "accepting and rejecting both give right spellings: %s[-%s-][+%s+]%s",
  async (before, old, fresh, after) => {
    const deleted = old && `<w:del w:id="1" w:author="A"><w:r><w:delText>${old}</w:delText></w:r></w:del>`;
    const inserted = fresh && `<w:ins w:id="2" w:author="A">${run(fresh)}</w:ins>`;
    const { body } = await word(paragraph(run(before) + deleted + inserted + run(after)));
    const without = (name) =>
      body.replace(new RegExp(`<${name} .*?</${name}>`, "g"), "").replace(/<.*?>/g, "");
    expect(without("w:del")).toBe(await convert(before + fresh + after, "text"));
    expect(without("w:ins")).toBe(await convert(before + old + after, "text"));
    const ids = body.match(/w:id="\d+" w:author="A"/g);
    expect(new Set(ids).size).toBe(body.match(/<w:(?:ins|del) /g).length);
  },
);

test("a Strict file gets the names of sides that it knows", async () => {
  const strict = 'xmlns:w="http://purl.oclc.org/ooxml/wordprocessingml/main"';
  const body = paragraph(run("Об")) + paragraph(run("1 200 000"));
  const file = await zip({
    "word/document.xml": `<w:document ${strict}><w:body>${body}</w:body></w:document>`,
  });
  expect((await unzip(await convert(file, "docx")))["word/document.xml"]).toContain('<w:jc w:val="end"/>');
});

test("a text file that LibreOffice saved as .docx is no code", async () => {
  const styles = '<w:style w:styleId="p"><w:name w:val="Preformatted Text"/></w:style>';
  expect((await word(paragraph(run("нон"), '<w:pStyle w:val="p"/>'), { styles })).body).toContain("نان");
});

test("a chapter in SVG is converted, a picture is reported, and a style sheet turns", async () => {
  const svg = (language, a, b) =>
    `<svg xml:lang="${language}"><text><tspan y="1">${a}</tspan><tspan y="2">${b}</tspan></text></svg>`;
  const item = (id, href, type) => `<item id="${id}" href="${href}" media-type="${type}"/>`;
  const book = await zip({
    "META-INF/container.xml": '<container><rootfile full-path="a.opf"/></container>',
    "a.opf": `<package>${item("a", "a.svg", "image/svg+xml")}${item("b", "b.svg", "image/svg+xml")}${item("c", "c.css", "text/css")}<itemref idref="a"/></package>`,
    "a.svg": svg("tg", "Нон", "об"),
    "b.svg": svg("tg", "Нон", "об"),
    "c.css": "body { direction: ltr }",
  });
  const { content, unconverted } = await convertDocument(book, { format: "epub", convert: transliterated });
  expect(await unzip(content)).toMatchObject({
    "a.svg": svg("fa", "نان", "آب"),
    "c.css": "body { direction: rtl }",
  });
  expect(unconverted).toEqual([{ reason: "picture", words: 2, place: "b.svg, line 1" }]);
});
