import type { Range } from "@dabira/core/internal";
import Papa from "papaparse";
import { broken } from "../errors.ts";
import { lineFinder } from "../text/part.ts";

/** The range is that of the value, inside any quotes. */
export interface Cell extends Range {
  value: string;
  isQuoted: boolean;
}

/** From the least likely in text to the most, which settles a tie. */
const SEPARATORS = ["\t", ";", "|", ","];

const parse = (text: string, delimiter: string, options: Papa.ParseConfig = {}) =>
  Papa.parse<string[]>(text, { ...options, delimiter, newline: "\n" });

/** The separator that gives the most of the first rows one width. Text has stray ones, so a minority is no sign. */
function findSeparator(text: string): string {
  const head = text.slice(0, 2 ** 16);
  const fits = SEPARATORS.map((separator) => {
    const { data, errors } = parse(head, separator);
    const rows = data.filter((row) => row.length > 1 || row[0]!.trim());
    const counts = new Map<number, number>();
    for (const { length } of rows) if (length > 1) counts.set(length, (counts.get(length) ?? 0) + 1);
    // Quotes that stand in the wrong place lose a tie.
    const fit =
      Math.max(0, ...counts.values()) - (errors.some(({ code }) => code === "InvalidQuotes") ? 0.5 : 0);
    return 2 * fit >= rows.length || separator === "," ? fit : 0;
  });
  const best = Math.max(...fits);
  return best > 0 ? SEPARATORS[fits.indexOf(best)]! : ",";
}

/** The rows of a table that are not empty, with the place of each cell. `given` is its separator, if that is known. */
export function readCells(source: string, given?: string): { separator: string; rows: Cell[][] } {
  // Excel reads and may write a first line that names the separator.
  const [head, named] = /^\ufeff?(?:"?sep=(.)"?(?=[\r\n]))?/i.exec(source)!;
  // A CRLF then makes an empty row, but files with mixed line ends are read rightly.
  const text = source.slice(head.length).replaceAll("\r", "\n");
  const separator = given ?? named ?? findSeparator(text);
  let { data, errors } = parse(text, separator);
  // In TSV, quotes are mere text unless a spreadsheet put them round cells.
  const isEven = (table: string[][]): boolean =>
    new Set(table.map((row) => row.length).filter((width) => width > 1)).size < 2;
  let isQuoting = true;
  if (separator === "\t" && text.includes('"')) {
    const plain = parse(text, separator, { fastMode: true }).data;
    isQuoting = errors.length === 0 && (isEven(data) || !isEven(plain));
    if (!isQuoting) [data, errors] = [plain, []];
  }
  if (errors[0]) {
    const line = lineFinder(source)(head.length + errors[0].index!);
    const fault =
      errors[0].code === "MissingQuotes" ? "a quote opens and never closes" : "text follows a closing quote";
    throw broken(`on line ${line}, ${fault}.`);
  }

  let at = head.length;
  const rows = data.map((row) =>
    row.map((value, column): Cell => {
      const isQuoted = isQuoting && source[at] === '"';
      const start = isQuoted ? at + 1 : at;
      const end = start + (isQuoted ? value.replaceAll('"', '""') : value).length;
      at = head.length + text.indexOf(column < row.length - 1 ? separator : "\n", end - head.length) + 1;
      return { start, end, value, isQuoted };
    }),
  );
  return { separator, rows: rows.filter((row) => row.some(({ value }) => value.trim())) };
}

/** A column's name as it is compared. */
export const columnKey = (name: string): string =>
  name
    .trim()
    .replace(/^"(.*)"$/, "$1")
    .toLowerCase();

/** Finds the header, which may stand under a title, and the column of each of these names. */
export function findHeader(
  rows: readonly (readonly string[])[],
  names: readonly string[],
): { row: number; columns: number[] } | undefined {
  for (const [row, cells] of rows.slice(0, 100).entries()) {
    const keys = cells.map(columnKey);
    const columns = names.map((name) => keys.indexOf(columnKey(name)));
    if (!columns.includes(-1)) return { row, columns };
  }
  return undefined;
}
