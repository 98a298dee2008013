// The smallest Word files and EPUBs that their readers open.
import { zip } from "./zip.ts";

const SCHEMAS = "http://schemas.openxmlformats.org";
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const NAMESPACES = `xmlns:w="${SCHEMAS}/wordprocessingml/2006/main" xmlns:r="${RELATIONS}"`;
const ROOTS = { header: "hdr", footer: "ftr" };

export const run = (text, properties = "") =>
  `<w:r>${properties && `<w:rPr>${properties}</w:rPr>`}<w:t xml:space="preserve">${text}</w:t></w:r>`;

export const paragraph = (content, properties = "") =>
  `<w:p>${properties && `<w:pPr>${properties}</w:pPr>`}${content}</w:p>`;

/** `parts` holds the inside of other files, such as `styles` or `footnotes`. Each has its name as its id. */
export function docx(body, parts = {}) {
  const all = Object.entries({ document: `<w:body>${body}</w:body>`, ...parts });
  const link = (id, type, target) =>
    `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`;
  const links = (xml) =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${xml}</Relationships>`;
  const types = all.map(
    ([name]) =>
      `<Override PartName="/word/${name}.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.${name.replace("document", "document.main")}+xml"/>`,
  );
  return zip({
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${types.join("")}</Types>`,
    "_rels/.rels": links(link("main", "officeDocument", "word/document.xml")),
    "word/_rels/document.xml.rels": links(
      Object.keys(parts)
        .map((name) => link(name, name, `${name}.xml`))
        .join(""),
    ),
    ...Object.fromEntries(
      all.map(([name, xml]) => {
        const root = `w:${ROOTS[name] ?? name}`;
        return [
          `word/${name}.xml`,
          `<?xml version="1.0" encoding="UTF-8"?>\n<${root} ${NAMESPACES}>${xml}</${root}>`,
        ];
      }),
    ),
  });
}

export function epub(chapter, title = "Китоб") {
  return zip({
    mimetype: "application/epub+zip",
    "META-INF/container.xml": `<container><rootfiles><rootfile full-path="book/package.opf"/></rootfiles></container>`,
    "book/package.opf": `<package version="3.0" xml:lang="tg"><metadata><dc:identifier>нон</dc:identifier><dc:title>${title}</dc:title><dc:language>tg</dc:language></metadata><manifest><item href="text/%D0%B1%D0%BE%D0%B1.xhtml" media-type="application/xhtml+xml"/><item href="toc.ncx" media-type="application/x-dtbncx+xml"/></manifest><spine toc="ncx"/></package>`,
    "book/text/боб.xhtml": `<?xml version="1.0"?>\n<html xml:lang="tg"><head><title/></head><body>${chapter}</body></html>`,
    "book/toc.ncx": `<ncx><navLabel><text>Об</text></navLabel><content src="text/боб.xhtml"/></ncx>`,
    "book/style.css": "p::after { content: 'нон' }",
  });
}
