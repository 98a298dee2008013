import { decodeXML } from "entities/decode";
import { broken, naming } from "../errors.ts";
import { escapeXml } from "../markup/text.ts";
import { descendants, type Element, localName, parseTree, valueIn } from "../markup/tree.ts";
import { Zip } from "../zip.ts";

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

const relations = (targets: Record<string, string>): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${Object.entries(targets)
    .map(([type, target]) => `<Relationship Id="${type}" Type="${RELATIONS}/${type}" Target="${target}"/>`)
    .join("")}</Relationships>`;

const contentType = (part: string, type: string): string =>
  `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;

/** What every workbook of one sheet holds. Style 1 has number format 49, which keeps what is typed as text. */
const FRAME = {
  "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${contentType("workbook", "sheet.main")}${contentType("styles", "styles")}${contentType("worksheets/sheet1", "worksheet")}</Types>`,
  "_rels/.rels": relations({ officeDocument: "xl/workbook.xml" }),
  "xl/_rels/workbook.xml.rels": relations({ worksheet: "worksheets/sheet1.xml", styles: "styles.xml" }),
  "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets><sheet name="review" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
  "xl/styles.xml": `<styleSheet ${MAIN}><fonts><font><sz val="12"/><name val="Arial"/></font></fonts><fills><fill><patternFill patternType="none"/></fill></fills><borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf/><xf numFmtId="49" applyNumberFormat="1"/></cellXfs><cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`,
};

/** An Excel workbook whose cells are all text, with its first row frozen. `widths` count characters. */
export function writeWorkbook(
  rows: readonly (readonly string[])[],
  widths: readonly number[],
): Promise<Uint8Array> {
  const columns = widths.map(
    (width, at) => `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`,
  );
  const cell = (text: string): string =>
    `<c s="1" t="inlineStr"><is><t xml:space="preserve">${escapeXml(text)}</t></is></c>`;
  const sheet = [
    `<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">`,
    `<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>`,
    `<cols>${columns.join("")}</cols>`,
    `<sheetData>${rows.map((row) => `<row>${row.map(cell).join("")}</row>`).join("")}</sheetData></worksheet>`,
  ];
  return Zip.create({ ...FRAME, "xl/worksheets/sheet1.xml": sheet.join("") });
}

const within = (parent: Element, name: string): Element[] =>
  descendants(parent).filter((element) => localName(element) === name);

/** The column of a reference such as `AB7`, from 0. */
const columnOf = (reference: string): number =>
  [...(/^[A-Z]{1,3}/.exec(reference)?.[0] ?? "A")].reduce(
    (sum, letter) => sum * 26 + letter.charCodeAt(0) - 64,
    0,
  ) - 1;

/** The rows of each sheet of an Excel workbook, as text. */
export async function readWorkbook(bytes: Uint8Array): Promise<string[][][]> {
  const zip = await Zip.open(bytes, "a workbook");
  const open = (path: string) =>
    naming(path, async () => {
      const source = await zip.text(path);
      const textOf = (parent: Element, name: string): string =>
        within(parent, name)
          .flatMap(({ children }) => children.map(({ start, end }) => decodeXML(source.slice(start, end))))
          .join("");
      return { root: parseTree(source, "xml"), textOf };
    });
  const strings = zip.paths.includes("xl/sharedStrings.xml") ? await open("xl/sharedStrings.xml") : undefined;
  const shared = strings ? within(strings.root, "si").map((item) => strings.textOf(item, "t")) : [];

  const sheets: string[][][] = [];
  for (const path of zip.paths.filter((path) => /^xl\/worksheets\/[^/]+\.xml$/.test(path))) {
    const { root, textOf } = await open(path);
    const readRow = (row: Element): string[] => {
      const cells: string[] = [];
      for (const cell of within(row, "c")) {
        const [reference, value] = [valueIn(cell, "r"), textOf(cell, "v") || textOf(cell, "t")];
        const text = valueIn(cell, "t") === "s" ? shared[Number(value)] : value;
        cells[reference ? columnOf(reference) : cells.length] = text ?? "";
      }
      return cells;
    };
    sheets.push(within(root, "row").map(readRow));
  }
  if (sheets.length === 0)
    throw broken("it is a zip but not an Excel workbook. Save it as .xlsx or as CSV in UTF-8.");
  return sheets;
}
