import { parse } from "node:path";
import type { Comparison } from "@dabira/bench/judging";
import { DabiraError } from "@dabira/core";
import { isSameFile } from "@dabira/core/node";
import { readRows } from "../score/rows.ts";

export interface ComparisonFlags {
  source: string;
  encoding?: string;
}

/** A system is named for its file, or for its whole path if two files have one name. */
function namesOf(files: readonly string[]): readonly string[] {
  const names = files.map((path) => (path === "-" ? "stdin" : parse(path.replace(/\.gz$/i, "")).name));
  return new Set(names).size === names.length ? names : files;
}

/** Reads the files line for line, and refuses to have one of them `written` over. */
export async function readComparison(
  files: readonly string[],
  { source, encoding }: ComparisonFlags,
  written?: string,
): Promise<Comparison> {
  const paths = [source, ...files];
  if (new Set(files).size < files.length || paths.indexOf("-") !== paths.lastIndexOf("-")) {
    throw new DabiraError("INVALID_OPTION", "A file is named twice.");
  }
  for (const path of paths) {
    if (written && (await isSameFile(path, written))) {
      throw new DabiraError("INVALID_OPTION", `${written} is one of the inputs. Name another file to write.`);
    }
  }
  const rows: string[][] = [];
  for await (const batch of readRows(paths, { encoding })) for (const row of batch) rows.push(row);
  const column = (at: number) => rows.map((row) => row[at]!);
  return {
    sources: column(0),
    outputs: Object.fromEntries(namesOf(files).map((name, at) => [name, column(at + 1)])),
  };
}
