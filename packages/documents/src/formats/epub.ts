import type { Edit, Language } from "@dabira/core/internal";
import { decodeXML } from "entities/decode";
import { broken, naming } from "../errors.ts";
import { declareXmlUtf8, MarkupText } from "../markup/text.ts";
import { descendants, type Element, localName, parseTree, setAttribute, valueIn } from "../markup/tree.ts";
import type { Part } from "../text/part.ts";
import { DIRECTION, languageOfTag } from "../text/scripts.ts";
import type { Zip } from "../zip.ts";
import { turnStyleSheet } from "./html/css.ts";
import { readHtml } from "./html/html.ts";

/** In the package file and, for `text`, in the table of contents of EPUB 2. */
const TEXT_ELEMENTS = /^(?:title|creator|contributor|publisher|description|subject|rights|coverage|text)$/;
const TEXT_PROPERTIES =
  /^(?:file-as|belongs-to-collection|dcterms:(?:title|alternative|creator|description))$/;
const TEXT_ATTRIBUTES = /^(?:file-as|title)$/;

function turnElement(element: Element, source: string, to: Language, isEpub3: boolean): Edit[] {
  const edits: Edit[] = [];
  const name = localName(element);
  if ((languageOfTag(valueIn(element, "xml:lang")) ?? to) !== to)
    edits.push(setAttribute(element, "xml:lang", to));
  if (/^(?:ltr|rtl)$/.test(valueIn(element, "dir") ?? ""))
    edits.push(setAttribute(element, "dir", DIRECTION[to]));
  // EPUB 2 has no such attribute.
  const paging = "page-progression-direction";
  if (name === "spine" && (isEpub3 || valueIn(element, paging)))
    edits.push(setAttribute(element, paging, DIRECTION[to]));
  if (name === "metadata") {
    const languages = descendants(element).flatMap((child) =>
      localName(child) === "language" ? child.children : [],
    );
    const main = languages.find(({ start, end }) => languageOfTag(source.slice(start, end))) ?? languages[0];
    if (main) edits.push({ start: main.start, end: main.end, text: to });
  }
  return edits;
}

/** Reads the package file or the NCX, which hold titles and names among their data. */
function readRecords(source: string, elements = descendants(parseTree(source, "xml"))): Part {
  const texts = new MarkupText(source);
  const passages = elements.flatMap((element) => {
    const isText =
      TEXT_ELEMENTS.test(localName(element)) || TEXT_PROPERTIES.test(valueIn(element, "property") ?? "");
    const attributes = element.attributes.filter((attribute) => TEXT_ATTRIBUTES.test(localName(attribute)));
    return [
      ...attributes.map((attribute) => texts.ofAttribute(attribute)),
      ...(isText ? texts.ofElement(element) : []),
    ];
  });
  const isEpub3 = Number.parseFloat(valueIn(elements[0], "version") ?? "") >= 3;
  return {
    source,
    passages,
    revise: ({ to, isMostlyTurned }) =>
      to && isMostlyTurned ? elements.flatMap((element) => turnElement(element, source, to, isEpub3)) : [],
    declareUtf8: () => declareXmlUtf8(source),
  };
}

const READERS = new Map<string | undefined, (source: string) => Part>([
  ["application/xhtml+xml", (source) => readHtml(source, "xhtml")],
  ["text/html", (source) => readHtml(source, "xhtml")],
  ["image/svg+xml", (source) => readHtml(source, "xhtml")],
  ["application/x-dtbncx+xml", readRecords],
]);

/** Files that are no chapters. A book is none the worse if one cannot be read. */
const EXTRAS = new Map<string | undefined, (source: string) => Part>([
  [
    "image/svg+xml",
    (source) => ({ source, passages: [], kept: [{ start: 0, end: source.length, reason: "picture" }] }),
  ],
  [
    "text/css",
    (source) => ({
      source,
      passages: [],
      isMarkupUnseen: true,
      revise: ({ to, isMostlyTurned }) => (to && isMostlyTurned ? turnStyleSheet(source, 0, to) : []),
    }),
  ],
]);

/** The path in the zip that a link in the file `base` leads to. */
function resolve(href: string, base: string): string {
  const folder = `zip:/${base.split("/").map(encodeURIComponent).join("/")}`;
  try {
    return decodeURIComponent(new URL(decodeXML(href), folder).pathname.slice(1));
  } catch {
    return href;
  }
}

const named = (elements: readonly Element[], name: string): Element[] =>
  elements.filter((element) => localName(element) === name);

export async function readEpub(zip: Zip): Promise<Part[]> {
  const readXml = (path: string) =>
    naming(path, async () => {
      const source = await zip.text(path);
      return { source, elements: descendants(parseTree(source, "xml")) };
    });
  const container = await readXml("META-INF/container.xml");
  const packages = named(container.elements, "rootfile").flatMap((file) => valueIn(file, "full-path") ?? []);
  if (packages.length === 0) throw broken("META-INF/container.xml names no package file.");

  const present = new Set(zip.paths);
  const parts = new Map<string, Part>();
  const extras = new Map<string, (source: string) => Part>();
  for (const base of packages.map((href) => resolve(href, ""))) {
    const { source, elements } = await readXml(base);
    parts.set(base, { ...readRecords(source, elements), path: base });
    const spine = new Set(named(elements, "itemref").map((entry) => valueIn(entry, "idref")));
    for (const item of named(elements, "item")) {
      const type = valueIn(item, "media-type");
      const path = resolve(valueIn(item, "href") ?? "", base);
      if (parts.has(path) || !present.has(path)) continue;
      const extra = spine.has(valueIn(item, "id")) ? undefined : EXTRAS.get(type);
      const read = READERS.get(type);
      if (extra) extras.set(path, extra);
      else if (read)
        parts.set(path, { ...(await naming(path, async () => read(await zip.text(path)))), path });
    }
  }
  // Last, so that their size cannot put the chapters over a limit.
  for (const [path, read] of extras) {
    const source = await zip.text(path).catch(() => {});
    if (source !== undefined && !parts.has(path)) parts.set(path, { ...read(source), path });
  }
  return [...parts.values()];
}
