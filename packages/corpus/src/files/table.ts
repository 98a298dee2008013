import { type ReadOptions, readLines } from "@dabira/core/node";
import type { Row } from "../rows.ts";
import { type ColumnOptions, columnName, findLayout, type Layout, namesSides } from "./columns.ts";
import { delimitedParser, findDialect } from "./delimited.ts";
import { type Format, formatOf } from "./format.ts";
import { jsonLinesParser } from "./json-lines.ts";
import { type FileRecord, inputError, isFilled, type RecordParser } from "./records.ts";

/** A line that is no row. */
export interface SkippedLine {
  path: string;
  line: number;
  /** A `title` stands above the header. A `header` is a repeat of the first, or was told by its script alone. */
  reason: "blank" | "title" | "header" | "ragged";
}

export interface TableOptions extends ReadOptions, ColumnOptions {
  /** Default: found from the first lines. */
  format?: Format;
  /** Default: a tab, comma, semicolon or bar, whichever fits the first lines. */
  separator?: string;
  /** Whether quotes wrap cells. Default: yes in CSV; in TSV, only if a spreadsheet put them there. */
  quoted?: boolean;
  /** Skip a row with too few or too many cells, rather than fail. */
  skipRagged?: boolean;
  onSkip?: (skipped: SkippedLine) => void;
}

/** The lines from which a file's shape is found. A fixed number, so that the size of a read changes nothing. */
const HEAD_LINES = 1000;

function chooseParser(
  path: string,
  head: readonly string[],
  options: TableOptions,
): { keys?: string[]; parse: RecordParser } {
  const looksJson = /^\s*\{\s*"/.test(head.find(isFilled) ?? "");
  const format = options.format ?? (looksJson ? "jsonl" : formatOf(path));
  if (format === "jsonl") return jsonLinesParser(path, head);
  const given = {
    separator: options.separator ?? (options.format === "tsv" ? "\t" : undefined),
    quoted: options.quoted,
  };
  return {
    parse: delimitedParser(
      path,
      findDialect(head, given, (cells) => namesSides(cells, options)),
    ),
  };
}

function rowMaker(
  path: string,
  layout: Layout,
  { onSkip, skipRagged }: TableOptions,
): (records: FileRecord[]) => Row[] {
  const { columns, headerLine, width } = layout;
  const places = new Set(columns.map(({ at }) => at));
  let header: string[] | undefined;
  const isHeader = (cells: string[]) => columns.every(({ at }) => cells[at] === header?.[at]) && !!header;
  const isRagged = (cells: string[]) =>
    cells.length < width ||
    (cells.length > columns.length && cells.some((cell, at) => !places.has(at) && isFilled(cell)));
  return (records) => {
    const rows: Row[] = [];
    for (const { line, cells, object } of records) {
      const missing = object && layout.sideKeys?.find((key) => !(key in object));
      if (!cells.some(isFilled)) onSkip?.({ path, line, reason: "blank" });
      else if (line < headerLine) onSkip?.({ path, line, reason: "title" });
      else if (line === headerLine) {
        if (layout.isHeaderGuessed)
          onSkip?.({ path, line, reason: cells.filter(isFilled).length > 1 ? "header" : "title" });
        // A header such as "тоҷикӣ, فارسی" can be a real row further down.
        if (/[a-z]/.test(columnName(cells[columns[0]!.at] ?? ""))) header = cells;
      } else if (skipRagged && (missing || isRagged(cells))) onSkip?.({ path, line, reason: "ragged" });
      else if (missing) throw inputError(path, line, `the key "${missing}" is missing.`);
      else if (isRagged(cells)) {
        const found = cells.length === 1 ? "1 cell" : `${cells.length} cells`;
        const problem =
          cells.length < width || cells.length > width
            ? `${found}, where the table has ${width}`
            : "text in a column with no name";
        throw inputError(
          path,
          line,
          `this row has ${problem}. Look for a missing or stray separator or line break, or use --skip-ragged.`,
        );
      } else if (isHeader(cells)) onSkip?.({ path, line, reason: "header" });
      else {
        const row: Row = {};
        for (const { name, at } of columns) row[name] = cells[at]!;
        rows.push(row);
      }
    }
    return rows;
  };
}

/** The rows of one TSV, CSV or JSON Lines file. */
export async function* readTable(path: string, options: TableOptions): AsyncGenerator<Row[]> {
  const file = readLines(path, options);
  try {
    let lines: string[] = [];
    let filled = 0;
    while (filled < HEAD_LINES) {
      const { done, value } = await file.next();
      if (done) break;
      lines = lines.concat(value);
      filled += value.filter(isFilled).length;
    }
    const head = lines.slice(0, Math.max(lines.findIndex(isFilled), 0) + HEAD_LINES);
    const { keys, parse } = chooseParser(path, head, options);
    const first = parse(lines);
    const sample = first.filter(({ line, cells }) => line <= head.length && cells.some(isFilled));
    if (sample.length === 0) {
      parse();
      for (const { line } of first) options.onSkip?.({ path, line, reason: "blank" });
      return;
    }
    const rowsOf = rowMaker(path, findLayout(path, sample, options, keys), options);
    yield rowsOf(first);
    for await (const next of file) yield rowsOf(parse(next));
    parse();
  } finally {
    await file.return(undefined);
  }
}
