import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { deflateSync, inflateSync } from "node:zlib";
import { writeAside } from "@dabira/core/node";
import { clean, type Row } from "@dabira/corpus";
import type { Settings } from "./config.ts";

/** Its first line is the version and the digest, and its second a deflated byte for each row: 1 to keep it. */
const FILE = "kept-rows.txt";

/**
 * The rows that the cleaning preset accepts, with their text as it was. The choice is kept in `out`, so that a
 * benchmark goes on with the same rows after a release that cleans a little differently.
 */
export async function keepClean(
  rows: readonly Row[],
  settings: Settings,
  out: string,
  digest: string,
): Promise<Row[]> {
  const path = join(out, FILE);
  const heading = `version 1, protocol ${digest}`;
  const [first, saved] = (await readFile(path, "utf8").catch(() => "")).split(/\r?\n/);
  let kept: Uint8Array;
  if (first === heading && saved) kept = inflateSync(Buffer.from(saved, "base64"));
  else {
    const rejected = new Set<Row>();
    for await (const batch of clean([rows], {
      preset: settings.clean!,
      columns: settings.columns,
      clauses: false,
    })) {
      for (const { row } of batch.rejected) rejected.add(row);
    }
    kept = Uint8Array.from(rows, (row) => (rejected.has(row) ? 0 : 1));
    await writeAside(path, `${heading}\n${deflateSync(kept, { level: 9 }).toString("base64")}\n`);
  }
  return rows.filter((_, at) => kept[at]);
}
