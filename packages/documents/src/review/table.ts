import { checkOption, Decoder, hasLostLetters, is, LOST_LETTERS } from "@dabira/core/internal";
import { encode } from "../encode.ts";
import { broken, naming } from "../errors.ts";
import { checkSize, LIMITS } from "../limits.ts";
import type { Doubt } from "./proofreading.ts";

/** Each column, and its width in characters. */
const WIDTHS = {
  file: 16,
  place: 18,
  source: 18,
  output: 18,
  correction: 18,
  alternatives: 32,
  confidence: 11,
  context: 90,
  id: 22,
};
const COLUMNS = Object.keys(WIDTHS) as (keyof typeof WIDTHS)[];

/** A row of a review table. An editor fills in `correction`, and `id` and `file` say where it belongs. */
export type ReviewRow = Record<keyof typeof WIDTHS, string>;

const REVIEW_FORMATS = ["csv", "tsv", "xlsx"] as const;
export type ReviewFormat = (typeof REVIEW_FORMATS)[number];

/** What a spreadsheet would run. An apostrophe before it keeps it text. */
const FORMULA = /^'*[=+@\t\r-]/;

export function toReviewRow(doubt: Doubt, file = "", correction = ""): ReviewRow {
  const confidence = `${Math.floor(100 * doubt.confidence)}%`;
  return { ...doubt, file, correction, confidence, alternatives: doubt.alternatives.join(" | ") };
}

/**
 * The bytes of a table that opens in a spreadsheet, with every cell as text.
 *
 * @example
 * await writeReview(doubts.map((doubt) => toReviewRow(doubt, "book.docx")), "xlsx");
 */
export async function writeReview(rows: readonly ReviewRow[], format: ReviewFormat): Promise<Uint8Array> {
  checkOption(format, "format", is.oneOf(REVIEW_FORMATS));
  const table = [COLUMNS, ...rows.map((row) => COLUMNS.map((column) => row[column]))];
  if (format === "xlsx") return (await import("./workbook.ts")).writeWorkbook(table, Object.values(WIDTHS));
  const { default: Papa } = await import("papaparse");
  const text = Papa.unparse(table, { delimiter: format === "tsv" ? "\t" : ",", escapeFormulae: FORMULA });
  // Excel reads UTF-8 only after a BOM.
  return encode(`\ufeff${text}\r\n`);
}

async function readSheets(bytes: Uint8Array): Promise<string[][][]> {
  if (bytes[0] === 0x50 && bytes[1] === 0x4b) return (await import("./workbook.ts")).readWorkbook(bytes);
  checkSize("it holds", bytes.length, LIMITS.textBytes);
  const { readCells } = await import("../formats/cells.ts");
  const decoder = new Decoder(bytes, "utf-8", "it", "Save it as .xlsx or as CSV in UTF-8.");
  const { rows } = readCells(decoder.decode(bytes));
  return [
    rows.map((row) =>
      row.map(({ value }) => (value[0] === "'" && FORMULA.test(value) ? value.slice(1) : value)),
    ),
  ];
}

/**
 * The rows of a review table that have a correction. Rows and columns may have been sorted, added or removed.
 *
 * @example
 * const rows = await readCorrections(bytes);
 * const corrections = new Map(rows.map((row) => [row.id, row.correction]));
 */
export function readCorrections(bytes: Uint8Array, name = "The review table"): Promise<ReviewRow[]> {
  return naming(name, async () => {
    const { columnKey, findHeader } = await import("../formats/cells.ts");
    for (const rows of await readSheets(bytes)) {
      const header = findHeader(rows, ["id", "correction"]);
      if (!header) continue;
      const names = rows[header.row]!.map(columnKey);
      const toRow = (cells: string[]) =>
        Object.fromEntries(
          COLUMNS.map((column) => [column, cells[names.indexOf(column)]?.trim() ?? ""]),
        ) as ReviewRow;
      const filled = rows
        .map(toRow)
        .filter((row, at) => at > header.row && row.correction && columnKey(row.id) !== "id");
      const seen = new Map<string, string>();
      for (const { file, id, correction } of filled) {
        if (hasLostLetters(correction))
          throw broken(`the correction "${correction}" ${LOST_LETTERS} or .xlsx.`);
        const other = seen.get(`${id} ${file}`) ?? correction;
        if (other !== correction)
          throw broken(`the id "${id}" has two corrections, "${other}" and "${correction}".`);
        seen.set(`${id} ${file}`, correction);
      }
      return filled;
    }
    throw broken('it has no header with the columns "id" and "correction".');
  });
}
