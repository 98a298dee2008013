import { stat } from "node:fs/promises";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { DabiraError } from "@dabira/core";
import { type Format, formatOf } from "@dabira/documents";
import type { TextFlags } from "./flags.ts";

export interface Input {
  /** `-` is standard input, or `--text`. */
  path: string;
  /** Its path inside an output folder. */
  name: string;
  format: Format;
}

export const formatOfPath = (path: string): Format | undefined => formatOf(path.replace(/\.gz$/i, ""));

const isInside = (path: string, folder: string): boolean =>
  resolve(path).startsWith(join(resolve(folder), sep));

const GLOB_SIGN = /[*?[{]/;

/** The files that a folder or a glob stands for, with the folder that their names start from. */
async function expand(
  given: string,
  isFolder: boolean,
  out: string | undefined,
): Promise<[string, string[]]> {
  const { glob } = await import("tinyglobby");
  const base = isFolder ? given : dirname(`${given.slice(0, given.search(GLOB_SIGN))}x`);
  const pattern = isFolder ? "**/*" : relative(base, given).replaceAll(sep, "/");
  const found = (await glob(pattern, { cwd: base, expandDirectories: false })).sort();
  const isOutInside = out !== undefined && isInside(out, base);
  const paths = found
    .map((name) => join(base, name))
    // Neither the lock file of an open Word document nor an earlier run's output is an input.
    .filter((path) => !basename(path).startsWith("~$") && !(isOutInside && isInside(path, out)))
    .filter((path) => !isFolder || formatOfPath(path));
  if (paths.length > 0) return [base, paths];
  const fault = isFolder ? `${given} has no file of a known format.` : `No file matches ${given}.`;
  throw new DabiraError("FILE_ERROR", fault);
}

function checkChoices(inputs: readonly Input[], flags: TextFlags): void {
  const needs = { columns: ["csv", "tsv"], separator: ["csv", "tsv"], fields: ["json", "jsonl"] };
  for (const [flag, formats] of Object.entries(needs)) {
    if (flag in flags && !inputs.some(({ format }) => formats.includes(format))) {
      const advice = "Name the format with --format.";
      throw new DabiraError(
        "INVALID_OPTION",
        `--${flag} is for ${formats.join(" and ")}, and no input is. ${advice}`,
      );
    }
  }
}

/** The files that the arguments name, and whether a folder or a glob was among those. */
export async function findInputs(
  files: readonly string[],
  flags: TextFlags,
): Promise<{ inputs: Input[]; isExpanded: boolean }> {
  if (flags.text !== undefined && files.length > 0) {
    throw new DabiraError("INVALID_OPTION", "Give --text or files, not both.");
  }
  const inputs: Input[] = [];
  const add = (path: string, name: string): void => {
    inputs.push({ path, name, format: flags.format ?? formatOfPath(path) ?? "text" });
  };
  let isExpanded = false;
  for (const given of files.length > 0 ? files : ["-"]) {
    const existing = given === "-" ? undefined : await stat(given).catch(() => {});
    const isFolder = existing?.isDirectory() ?? false;
    if (!isFolder && (existing || !GLOB_SIGN.test(given))) {
      add(given, basename(given));
      continue;
    }
    if (isFolder && (flags.out ?? "-") === "-") {
      throw new DabiraError(
        "INVALID_OPTION",
        `${given} is a folder. Name a folder for its output with --out.`,
      );
    }
    isExpanded = true;
    const [base, paths] = await expand(given, isFolder, flags.out);
    // Beside other inputs, a folder keeps its own name, as it does when it is copied.
    const top = isFolder && files.length > 1 ? basename(resolve(given)) : "";
    for (const path of paths) add(path, join(top, relative(base, path)));
  }
  checkChoices(inputs, flags);
  return { inputs, isExpanded };
}
