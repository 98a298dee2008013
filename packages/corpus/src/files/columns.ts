import type { Sides } from "../rows.ts";
import { type FileRecord, inputError, isFilled, usualWidth } from "./records.ts";

export interface ColumnOptions {
  /** The two columns of a pair that is not Tajik and Farsi, such as `["colloquial", "formal"]`. */
  columns?: Sides;
  /** The Tajik column, by header or by number from 1. Default: found by header or by script. */
  tg?: string | number;
  /** The Farsi column, likewise. */
  fa?: string | number;
  /** Whether the file has a header. Default: found from its first rows. */
  header?: boolean;
}

/** Where a table's rows begin, and what its columns are called. */
export interface Layout {
  /** Records on this line and above are no rows: 0 if there is no header. */
  headerLine: number;
  /** Whether the header was told by its script alone, so that it might be a row. */
  isHeaderGuessed: boolean;
  /** The cells a row must have. */
  width: number;
  /** The two sides first. A column with no name and no text is left out. */
  columns: { name: string; at: number }[];
  /** The keys of the two sides, in JSON Lines. */
  sideKeys?: string[];
}

const LANGUAGES = [
  {
    name: "Tajik",
    script: /\p{Script=Cyrillic}/u,
    header:
      /^(?:(?:text|sentence)[ _-])?(?:tg|tgk|tj|taj|tajiki?|cyrillic|тоҷикӣ|точики|таджикский|تاجیکی)(?:[ _-](?:text|cyrl|tj))?$/,
  },
  {
    name: "Farsi",
    script: /\p{Script=Arabic}/u,
    header:
      /^(?:(?:text|sentence)[ _-])?(?:fa|fas|pes|per|pers|persian|farsi|форсӣ|форси|персидский|фарси|فارسی)(?:[ _-](?:text|arab|ir))?$/,
  },
] as const;

/** Column names are compared, and given, in lower case. */
export const columnName = (cell: string): string => cell.trim().toLowerCase();

const isNumber = (column: string | number | undefined): boolean => /^\d+$/.test(String(column));

const wanted = (options: ColumnOptions, side: 0 | 1) =>
  options.columns?.[side] ?? [options.tg, options.fa][side];

/** The places of the cells that name this side. */
function placesByName(cells: readonly string[], side: 0 | 1, options: ColumnOptions): number[] {
  const given = wanted(options, side);
  const placesOf = (test: (name: string) => boolean) =>
    cells.flatMap((cell, at) => (test(columnName(cell)) ? [at] : []));
  if (given !== undefined && !isNumber(given)) return placesOf((name) => name === columnName(String(given)));
  const exact = placesOf((name) => name === ["tg", "fa"][side]);
  return exact.length > 0 ? exact : placesOf((name) => LANGUAGES[side].header.test(name));
}

/** Whether these cells name both sides. */
export function namesSides(cells: readonly string[], options: ColumnOptions): boolean {
  return ([0, 1] as const).every((side) => placesByName(cells, side, options).length > 0);
}

/** The places of the columns that are mostly in this side's script. */
function placesByScript(rows: readonly FileRecord[], width: number, side: 0 | 1): number[] {
  const [own, other] = [LANGUAGES[side].script, LANGUAGES[1 - side]!.script];
  const count = (at: number, script: RegExp) =>
    rows.filter(({ cells }) => script.test(cells[at] ?? "")).length;
  const leads = Array.from({ length: width }, (_, at) => count(at, own) - count(at, other));
  const best = Math.max(...leads);
  return leads.flatMap((lead, at) => (lead > 0 && lead >= best / 2 ? [at] : []));
}

function hasBothScripts({ cells }: FileRecord): boolean {
  return LANGUAGES.every(({ script }) => cells.some((cell) => script.test(cell)));
}

function findHeader(records: readonly FileRecord[], options: ColumnOptions): FileRecord | undefined {
  if (options.header === false) return undefined;
  const isRow = (record: FileRecord) => record.cells.filter(isFilled).length > 1;
  // A dictionary has the row "тоҷикӣ, تاجیکی" too, so the search ends at the first pair.
  for (const record of records) {
    if (namesSides(record.cells, options)) return record;
    if (isRow(record) && hasBothScripts(record)) break;
  }
  const first = records.find(isRow);
  const isNamed = ([0, 1] as const).some(
    (side) => wanted(options, side) !== undefined && !isNumber(wanted(options, side)),
  );
  if (!first || options.header || isNamed) return first;
  const firstPair = records.findIndex(hasBothScripts);
  const above = records.slice(0, Math.max(firstPair, 0)).at(-1);
  const isLatin = (cell: string) => !LANGUAGES.some(({ script }) => script.test(cell));
  if (!above?.cells.every(isLatin)) return undefined;
  // A lone cell is a title, and names no column.
  return isRow(above) ? above : { ...above, cells: [] };
}

function findSide(
  path: string,
  rows: readonly FileRecord[],
  header: FileRecord | undefined,
  width: number,
  side: 0 | 1,
  options: ColumnOptions,
): number {
  const fail = (problem: string) => inputError(path, (header ?? rows[0]!).line, problem);
  const given = wanted(options, side);
  if (options.columns && !header) return side;
  if (isNumber(given)) {
    if (Number(given) >= 1 && Number(given) <= width) return Number(given) - 1;
    throw fail(`there is no column ${given}. They are numbered from 1 to ${width}.`);
  }
  const named = placesByName(header?.cells ?? [], side, options);
  if (given !== undefined && named.length === 0) {
    const help = header
      ? `The header has: ${header.cells.join(", ").slice(0, 200)}. If that is a row, use --no-header.`
      : "With no header, give its number.";
    throw fail(`there is no column "${given}". ${help}`);
  }
  const places = named.length > 0 ? named : placesByScript(rows, width, side);
  if (places.length === 1) return places[0]!;
  const { name } = LANGUAGES[side];
  const found =
    places.length > 0
      ? `columns ${places.map((at) => at + 1).join(" and ")} all look ${name}`
      : `no column looks ${name}`;
  throw fail(
    `cannot tell the columns apart: ${found}. Name them with --tg and --fa, or with --columns if the pairs are not Tajik and Farsi.`,
  );
}

/** Finds the header and the two sides from a file's first records, none of them blank. `keys` are those of JSON Lines. */
export function findLayout(
  path: string,
  records: readonly FileRecord[],
  options: ColumnOptions,
  keys?: string[],
): Layout {
  const header = keys ? { line: records[0]!.line, cells: keys } : findHeader(records, options);
  const headerLine = keys ? 0 : (header?.line ?? 0);
  const rows = records.filter(({ line }) => line > headerLine);
  const line = (header ?? records[0]!).line;
  const total = header?.cells.length || usualWidth(rows).width;
  if (total < 2) {
    throw inputError(
      path,
      line,
      "there is one column, and a pair needs two. Name the separator with --separator, or give two parallel files with --parallel.",
    );
  }
  const sides = ([0, 1] as const).map((side) => findSide(path, rows, header, total, side, options));
  if (sides[0] === sides[1])
    throw inputError(path, line, `column ${sides[0]! + 1} cannot be both sides of a pair.`);
  const isNamed = !!header && namesSides(header.cells, options);
  const isIn = (side: 0 | 1, at: number) => placesByScript(rows, total, side).includes(at);
  if (isNamed && wanted(options, 0) === undefined && isIn(0, sides[1]!) && isIn(1, sides[0]!)) {
    throw inputError(
      path,
      line,
      "the Tajik column holds Farsi, and the Farsi column Tajik. Correct the header, or name them with --tg and --fa.",
    );
  }
  const columns = (options.columns ?? ["tg", "fa"]).map((name, side) => ({
    name: columnName(name),
    at: sides[side]!,
  }));
  for (let at = 0; at < total; at++) {
    const title = columnName(header?.cells[at] ?? "");
    if (sides.includes(at) || !(title || rows.some(({ cells }) => isFilled(cells[at] ?? "")))) continue;
    const name = title || `column${at + 1}`;
    if (name === "__proto__" || columns.some((column) => column.name === name)) {
      throw inputError(path, line, `column ${at + 1} cannot be called "${name}": the name is taken.`);
    }
    columns.push({ name, at });
  }
  const isHeaderGuessed = headerLine > 0 && !isNamed && !options.header;
  return {
    headerLine,
    isHeaderGuessed,
    width: Math.max(...columns.map(({ at }) => at)) + 1,
    columns,
    sideKeys: keys && sides.map((at) => keys[at]!),
  };
}
