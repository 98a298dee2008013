import { rm, rmdir } from "node:fs/promises";
import { basename, dirname } from "node:path";
import type { Sides } from "@dabira/corpus";
import { filesIn } from "./output.ts";

const PART = /^(?:train|dev|test)\.(.+?)(?:\.gz)?$/;

/** The files in `out` that are named as a split of any shape and format names its parts. */
export async function partsIn(out: string, columns: Sides = ["tg", "fa"]): Promise<string[]> {
  const endings = ["tsv", "csv", "jsonl", "tg", "fa", ...columns];
  const folders = [out, ...(await filesIn(out, /^fold-\d+$/))];
  const parts = await Promise.all(folders.map((folder) => filesIn(folder, PART)));
  return parts.flat().filter((path) => endings.includes(PART.exec(basename(path))![1]!));
}

/** Removes parts, and the folder of a fold that this leaves empty. */
export async function removeParts(paths: readonly string[]): Promise<void> {
  for (const path of paths) await rm(path);
  // `rmdir` refuses a folder that still holds anything, as `out` itself does.
  for (const folder of new Set(paths.map(dirname))) await rmdir(folder).catch(() => {});
}
