import { DabiraError } from "@dabira/core";

/** The cells of one line of a file, or of several if a quoted cell holds line breaks. */
export interface FileRecord {
  line: number;
  cells: string[];
  /** The object that a line of JSON Lines held, which tells a missing key from an empty cell. */
  object?: object;
}

/** Turns the next lines of a file into records. It is called with no lines at the end. */
export type RecordParser = (lines?: readonly string[]) => FileRecord[];

export const isFilled = (cell: string): boolean => cell.trim() !== "";

export function inputError(path: string, line: number, problem: string): DabiraError {
  return new DabiraError(
    "INVALID_INPUT",
    `${path === "-" ? "standard input" : path}, line ${line}: ${problem}`,
  );
}

/** The most frequent number of cells among records that have several, and how many have it. */
export function usualWidth(records: readonly FileRecord[]): { width: number; count: number } {
  const counts = new Map<number, number>();
  for (const { cells } of records) {
    if (cells.length > 1 && cells.some(isFilled))
      counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  }
  const [width, count] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [1, 0];
  return { width, count };
}
