import { DabiraError } from "@dabira/core";
import type { Kept, Part } from "../text/part.ts";
import { Passage } from "../text/passage.ts";
import { PLAIN, type Syntax } from "../text/syntax.ts";
import { type Cell, findHeader, readCells } from "./cells.ts";

const QUOTED: Syntax = { coded: /""/g, decode: () => '"', escape: (text) => text.replaceAll('"', '""') };

/** What a spreadsheet would run. */
const FORMULA = /^[=+@-]/;

/** The cells of the chosen columns, which are names in the header or numbers from 1. The header is left out. */
function choose(rows: readonly Cell[][], chosen: readonly (string | number)[]): Cell[] {
  const values = rows.slice(0, 100).map((row) => row.map(({ value }) => value));
  const names = chosen.filter((column) => typeof column === "string");
  const numbers = chosen.filter((column) => typeof column === "number");
  const header = names.length > 0 ? findHeader(values, names) : { row: -1, columns: [] };
  const widest = values.reduce((most, row) => (row.length > most.length ? row : most), []);
  const missing = header
    ? numbers.find((number) => !rows.some((row) => row[number - 1]))
    : (names.find((name) => !findHeader(values, [name])) ?? names.join(", "));
  if (!header || missing !== undefined) {
    const found = widest.map((name) => JSON.stringify(name.slice(0, 30))).join(", ");
    throw new DabiraError(
      "INVALID_OPTION",
      `it has no column ${JSON.stringify(missing)}. Its columns are ${found}.`,
    );
  }
  const columns = new Set([...header.columns, ...numbers.map((number) => number - 1)]);
  return rows.slice(header.row + 1).flatMap((row) => row.filter((_, column) => columns.has(column)));
}

export function readTable(source: string, given?: string, columns?: readonly (string | number)[]): Part {
  const { separator, rows } = readCells(source, given);
  const cells = columns && rows.length > 0 ? choose(rows, columns) : rows.flat();

  function requote({ value, isQuoted }: Cell, written: string): string {
    const inert = FORMULA.test(written) && !FORMULA.test(value) ? `'${written}` : written;
    if (isQuoted) return inert;
    // Many readers of TSV know no quotes.
    if (separator === "\t") return inert.replace(/[\t\r\n]/g, " ");
    const isSafe =
      !inert.includes(separator) && !/[\r\n]/.test(inert) && (!inert.includes('"') || value.includes('"'));
    return isSafe ? inert : `"${QUOTED.escape(inert)}"`;
  }

  const passages = cells.flatMap((cell) => {
    // A formula is code.
    if (/^=[\p{L}\w]/u.test(cell.value)) return [];
    const passage = new Passage(source, cell.isQuoted ? QUOTED : PLAIN).add(cell.start, cell.end);
    passage.requote = (written) => requote(cell, written);
    return passage;
  });
  const chosen = new Set(columns && cells);
  const kept = rows.flat().flatMap((cell): Kept[] => {
    const isUnchosen = columns !== undefined && !chosen.has(cell);
    if (!isUnchosen && cell.value[0] !== "=") return [];
    return [{ start: cell.start, end: cell.end, reason: isUnchosen ? "unchosen" : "code" }];
  });
  return { source, passages, kept };
}
