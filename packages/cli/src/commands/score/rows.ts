import { DabiraError } from "@dabira/core";
import { type ReadOptions, readLines } from "@dabira/core/node";

/** The look-behind keeps the search linear. */
const TRAILING_SPACES = /(?<![ \t])[ \t]+$/;

/**
 * Line `n` of every file as one row, in batches, without spaces or tabs at the ends of lines. A file may end early
 * only if the others have nothing but blank lines left.
 */
export async function* readRows(paths: readonly string[], options: ReadOptions): AsyncGenerator<string[][]> {
  const files = paths.map((path) => ({
    path,
    source: readLines(path, options),
    lines: [] as string[],
    count: 0,
  }));
  /** Reads until the file has lines waiting, and says whether it has. */
  const refill = async (file: (typeof files)[number]): Promise<boolean> => {
    while (file.lines.length === 0) {
      const { done, value } = await file.source.next();
      if (done) return false;
      file.lines = value.map((line) => line.replace(TRAILING_SPACES, ""));
      file.count += value.length;
    }
    return true;
  };
  try {
    for (let isOpen = true; isOpen; ) {
      for (const file of files) isOpen = (await refill(file)) && isOpen;
      const size = Math.min(...files.map((file) => file.lines.length));
      const columns = files.map((file) => file.lines.splice(0, size));
      yield Array.from({ length: size }, (_, row) => columns.map((column) => column[row]!));
    }
    let hasExtra = false;
    for (const file of files) {
      while (await refill(file)) hasExtra = file.lines.splice(0).some(Boolean) || hasExtra;
    }
    if (hasExtra) {
      const counts = files.map(({ path, count }) => `${path === "-" ? "standard input" : path} has ${count}`);
      throw new DabiraError(
        "INVALID_INPUT",
        `The files have different numbers of lines: ${counts.join(", ")}. Each needs one line for each segment, with no title or blank lines of its own.`,
      );
    }
  } finally {
    for (const file of files) await file.source.return(undefined);
  }
}
