import { DabiraError } from "@dabira/core";

/** Cells by column name. */
export type Row = Record<string, string>;

/** A row with a Tajik and a Farsi cell. */
export type Pair = Row & { tg: string; fa: string };

/** Rows in batches, since a promise for each row is slow. Rows in memory are one batch: `[rows]`. */
export type Batches<R extends Row = Row> = AsyncIterable<readonly R[]> | Iterable<readonly R[]>;

/** The names of the two columns that make a pair. */
export type Sides = readonly [string, string];

export const TAJIK_FARSI: Sides = ["tg", "fa"];

/** The cell of a column that the caller named. */
export function cellOf(row: Row, column: string): string {
  const cell = row[column];
  if (typeof cell === "string") return cell;
  throw new DabiraError(
    "INVALID_OPTION",
    `There is no column "${column}". The columns are: ${Object.keys(row).join(", ")}.`,
  );
}

/**
 * Gathers batches into one array.
 *
 * @example
 * const rows = await collect(readPairs("pairs.tsv"));
 */
export async function collect<R extends Row>(batches: Batches<R>): Promise<R[]> {
  const rows: R[] = [];
  for await (const batch of batches) for (const row of batch) rows.push(row);
  return rows;
}

/** Rows that can be read more than once: an array, or a function that opens them anew. */
export type Corpus<R extends Row = Row> = readonly R[] | (() => Batches<R>);

export const open = <R extends Row>(corpus: Corpus<R>): Batches<R> =>
  typeof corpus === "function" ? corpus() : [corpus];

/** A copy to keep. A cell is a slice of a block of its file, and would keep the whole block in memory. */
export const detach = (cell: string): string => structuredClone(cell);

/** A name for a new column that replaces none of the row's own. */
export const freeName = (row: Row, name: string): string => (name in row ? freeName(row, `${name}_`) : name);
