import { basename } from "node:path";

export const FORMATS = ["tsv", "csv", "jsonl"] as const;

export type Format = (typeof FORMATS)[number];

/** The format that a file's name states, if any. */
export function formatOf(path: string): Format | undefined {
  const extension = /\.(tsv|csv|jsonl|ndjson)(?:\.gz)?$/i.exec(path)?.[1]?.toLowerCase();
  return extension === "ndjson" ? "jsonl" : (extension as Format | undefined);
}

/**
 * A file's name without its folder and extension, as a category is named after it.
 *
 * @example
 * stemOf("text/tales.txt.gz"); // "tales"
 */
export const stemOf = (path: string): string => basename(path).replace(/(\.\w+)?(\.gz)?$/i, "");

// Apostrophes before the sign count too, so that reading undoes writing exactly.
const FORMULA = /^'*(?:[=@\t\r]|[+-](?![\d.]*$))/;

/** Keeps a spreadsheet from running a cell as a formula. */
export const escapeFormula = (cell: string): string => (FORMULA.test(cell) ? `'${cell}` : cell);

export const unescapeFormula = (cell: string): string =>
  cell[0] === "'" && FORMULA.test(cell) ? cell.slice(1) : cell;
