import Papa from "papaparse";
import { unescapeFormula } from "./format.ts";
import { type FileRecord, inputError, isFilled, type RecordParser, usualWidth } from "./records.ts";

export interface Dialect {
  separator: string;
  /** Undefined: quotes are text, except round a cell with doubled quotes, which only a spreadsheet writes. */
  quoted: boolean | undefined;
}

const SEPARATORS = ["\t", ";", "|", ","];
/** A quote that is still open after so many lines was never meant to close. */
const MAX_CELL_LINES = 10_000;

const isWrapped = (cell: string): boolean =>
  cell.length > 1 &&
  cell[0] === '"' &&
  cell.endsWith('"') &&
  !cell.slice(1, -1).replaceAll('""', "").includes('"');

const hasDoubledQuotes = (cell: string): boolean => isWrapped(cell) && cell.slice(1, -1).includes('""');

const parse = (lines: readonly string[], delimiter: string) =>
  // The last line end keeps an empty last line, and so the line numbers.
  Papa.parse<string[]>(`${lines.join("\n")}\n`, { delimiter, newline: "\n" });

/** TSV has no quoting, but spreadsheets add it. Whether these lines are quoted just where one would do so. */
function isQuotedTsv(lines: readonly string[]): boolean {
  const rows = lines.filter(isFilled).map((line) => line.split("\t").filter(isFilled));
  if (rows.find((cells) => cells.length > 1)?.every(isWrapped)) return true;
  const cells = rows.flat();
  const withQuotes = cells.filter((cell) => cell.includes('"'));
  if (withQuotes.length === 0) return false;
  if (withQuotes.every(isWrapped)) {
    // Excel quotes each cell that holds a comma, whatever the separator.
    return cells.every((cell) => hasDoubledQuotes(cell) || isWrapped(cell) === cell.includes(","));
  }
  // Quoted line breaks: the rows are ragged as they stand, and even once the quotes are read.
  const isEven = (table: string[][]) =>
    new Set(table.filter((row) => row.some(isFilled)).map((row) => row.length)).size === 1;
  const { data, errors } = parse(lines, "\t");
  return errors.length === 0 && isEven(data) && !isEven(lines.map((line) => line.split("\t")));
}

/** Whether a space follows the separator throughout, as people type it. */
function isSpaced(lines: readonly string[], separator: string): boolean {
  const { data } = parse(lines, separator);
  return (
    data.every((cells) => cells.slice(1).every((cell) => cell[0] === " ")) &&
    data.some((cells) => cells.length > 1)
  );
}

/** Finds the separator and the quoting from the first lines of a file. */
export function findDialect(
  lines: readonly string[],
  given: Partial<Dialect>,
  isHeader: (cells: string[]) => boolean,
): Dialect {
  const fitOf = (separator: string): number => {
    const top = lines.slice(0, 100);
    const table = separator === "\t" ? top.map((line) => line.split("\t")) : parse(top, separator).data;
    if (table.some((cells) => isHeader(cells.map((cell) => cell.replaceAll('"', ""))))) return Infinity;
    const { count } = usualWidth(table.map((cells) => ({ line: 0, cells })));
    // Text is full of commas and has no tabs.
    return separator === "\t" ? count * 2 : count;
  };
  const fits = given.separator ? [] : SEPARATORS.map(fitOf);
  const best = SEPARATORS[fits.indexOf(Math.max(...fits))]!;
  const separator = given.separator ?? (best !== "\t" && isSpaced(lines, best) ? `${best} ` : best);
  return { separator, quoted: given.quoted ?? (separator !== "\t" || isQuotedTsv(lines) || undefined) };
}

function plainParser({ separator, quoted }: Dialect): RecordParser {
  let line = 0;
  const unwrap = (cell: string) => (hasDoubledQuotes(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell);
  return (lines = []) =>
    lines.map((text) => {
      const cells = text.split(separator);
      return { line: ++line, cells: quoted === undefined && text.includes('""') ? cells.map(unwrap) : cells };
    });
}

function quotedParser(path: string, separator: string): RecordParser {
  let line = 1;
  let open: readonly string[] = [];
  return (next) => {
    if (open.length > (next ? MAX_CELL_LINES : 0)) {
      throw inputError(
        path,
        line,
        "a quote opens and never closes. If quotes are plain text here, use --no-quoted.",
      );
    }
    if (!next?.length) return [];
    const lines = open.concat(next);
    const first = line;
    const { data, errors } = parse(lines, separator);
    const records: FileRecord[] = [];
    // The last record is the empty one after the last line end, or one whose quote is still open.
    for (const cells of data.slice(0, errors[0]?.row ?? -1)) {
      records.push({ line: line++, cells: separator === "\t" ? cells : cells.map(unescapeFormula) });
      for (const cell of cells) if (cell.includes("\n")) line += cell.split("\n").length - 1;
    }
    if (errors[0]?.code === "InvalidQuotes") {
      throw inputError(
        path,
        line,
        "text follows a closing quote. If quotes are plain text here, use --no-quoted.",
      );
    }
    open = lines.slice(line - first);
    return records;
  };
}

export function delimitedParser(path: string, dialect: Dialect): RecordParser {
  return dialect.quoted ? quotedParser(path, dialect.separator) : plainParser(dialect);
}
