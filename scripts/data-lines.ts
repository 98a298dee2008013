import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

/** The lines of a zipped file in the data folder, which is the script's first argument. */
export const linesOf = (path: string): string[] =>
  gunzipSync(readFileSync(join(process.argv[2]!, path)))
    .toString()
    .split("\n");
