import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { checkOptions, DabiraError, is } from "@dabira/core/internal";
import { COLUMNS } from "../options.ts";
import type { Pair, Row, Sides } from "../rows.ts";
import { columnName } from "./columns.ts";
import { FORMATS, formatOf, stemOf } from "./format.ts";
import { readParallel } from "./parallel.ts";
import { readTable, type TableOptions } from "./table.ts";

/** A file, a folder of TSV, CSV and JSON Lines files, several of these, or two text files that match line by line. */
export type Source = string | readonly string[] | { parallel: Sides };

export type ReadPairsOptions = TableOptions;

/** Editors' hidden files and lock files, the rows that cleaning rejected, and the journal of back-translation. */
const NOT_PAIRS = /^[.~]|(?:^|\.)rejected\.\w+(?:\.gz)?$|\.journal\.jsonl$/i;

/** The files that a source stands for. */
export async function filesOf(source: Source): Promise<string[]> {
  if (typeof source === "object" && "parallel" in source) return [...source.parallel];
  const files: string[] = [];
  for (const path of [source].flat()) {
    if (!(await stat(path).catch(() => undefined))?.isDirectory()) {
      files.push(path);
      continue;
    }
    const names = (await readdir(path)).filter((name) => formatOf(name) && !NOT_PAIRS.test(name)).sort();
    if (names.length === 0)
      throw new DabiraError("INVALID_INPUT", `${path} holds no .tsv, .csv or .jsonl file.`);
    files.push(...names.map((name) => join(path, name)));
  }
  return files;
}

/** Whether a file can be read twice, as a pipe cannot. A missing file is left to fail when it is read. */
export async function canReread(path: string): Promise<boolean> {
  return path !== "-" && ((await stat(path).catch(() => undefined))?.isFile() ?? true);
}

/** Several files as one table, with the columns of all, and the name of each row's file. */
async function* readTables(files: readonly string[], options: TableOptions): AsyncGenerator<Row[]> {
  const empty: Row = {};
  for (const path of files) {
    if (!(await canReread(path)))
      throw new DabiraError("INVALID_INPUT", `${path} is a pipe, which can only be read alone.`);
    for await (const [row] of readTable(path, { ...options, onBytes: undefined, onSkip: undefined })) {
      for (const name in row) empty[name] = "";
      if (row) break;
    }
  }
  for (const path of files) {
    const defaults = { ...empty, file: stemOf(path) };
    for await (const rows of readTable(path, options)) yield rows.map((row) => ({ ...defaults, ...row }));
  }
}

const OPTIONS = {
  columns: COLUMNS,
  tg: is.anything,
  fa: is.anything,
  header: is.flag,
  format: is.oneOf(FORMATS),
  separator: is.text,
  quoted: is.flag,
  skipRagged: is.flag,
  encoding: is.text,
  onBytes: is.callback,
  onSkip: is.callback,
};

function checkReadOptions(options: TableOptions): void {
  checkOptions(options, OPTIONS);
  const { columns, tg, fa, separator } = options;
  const refuse = (message: string) => new DabiraError("INVALID_OPTION", message);
  if (columns && (columns.length !== 2 || new Set(columns.map(columnName).filter(Boolean)).size !== 2)) {
    throw refuse("--columns takes two different names, such as colloquial,formal.");
  }
  if (columns && (tg ?? fa) !== undefined) throw refuse("Use --columns, or --tg and --fa, but not both.");
  if (separator !== undefined && !/^[^"\r\n]$/.test(separator))
    throw refuse("--separator takes one character, other than a quote.");
}

/**
 * Streams the rows of a corpus in batches. Column names come in lower case, the two sides first; cells come
 * as they are. `-` is standard input, and a `.gz` file is unzipped.
 *
 * @example
 * for await (const rows of readPairs("train.tsv.gz")) {
 *   for (const { tg, fa } of rows) console.log(tg, fa);
 * }
 */
export function readPairs(
  source: Source,
  options?: ReadPairsOptions & { columns?: undefined },
): AsyncGenerator<Pair[]>;
export function readPairs(source: Source, options: ReadPairsOptions): AsyncGenerator<Row[]>;
export async function* readPairs(source: Source, options: ReadPairsOptions = {}): AsyncGenerator<Row[]> {
  checkReadOptions(options);
  const files = await filesOf(source);
  const isOneFile = files.length === 1 && files[0] === [source].flat()[0];
  const batches =
    typeof source === "object" && "parallel" in source
      ? readParallel(source.parallel, options)
      : isOneFile
        ? readTable(files[0]!, options)
        : readTables(files, options);
  for await (const rows of batches) if (rows.length > 0) yield rows;
}
