import { stat } from "node:fs/promises";
import { basename, dirname, extname, join, relative, resolve, sep } from "node:path";
import { DabiraError } from "@dabira/core";
import { type Format, formatOf } from "@dabira/documents";
import type { TextFlags } from "./flags.ts";

export interface Input {
  /** `-` is standard input, or `--text`. */
  path: string;
  /** Its path inside an output folder. */
  name: string;
  /** Missing if its extension names none. */
  format: Format | undefined;
}

const unzipped = (path: string): string => path.replace(/\.gz$/i, "");

export const formatOfPath = (path: string): Format | undefined => formatOf(unzipped(path));

/** What follows the last dot in a name such as "1. Introduction" is no extension. */
export const extensionOf = (path: string): string | undefined =>
  /^\.([\w-]+)$/.exec(extname(unzipped(path)))?.[1];

function formatOfInput(path: string): Format | undefined {
  const extension = extensionOf(path)?.toLowerCase();
  if (extension === undefined) return "text";
  // That reader refuses any other kind of XML.
  return extension === "xml" ? "android" : formatOfPath(path);
}

const isInside = (path: string, folder: string): boolean =>
  resolve(path).startsWith(join(resolve(folder), sep));

const GLOB_SIGN = /[*?[{]/;

/** The files that a folder or a glob stands for, the folder that their names start from, and what is passed over. */
async function expand(
  given: string,
  isFolder: boolean,
  out: string | undefined,
): Promise<{ base: string; paths: string[]; skipped: string[] }> {
  const { glob } = await import("tinyglobby");
  const base = isFolder ? given : dirname(`${given.slice(0, given.search(GLOB_SIGN))}x`);
  const pattern = isFolder ? "**/*" : relative(base, given).replaceAll(sep, "/");
  const found = (await glob(pattern, { cwd: base, expandDirectories: false })).sort();
  const isOutInside = out !== undefined && isInside(out, base);
  const all = found
    .map((name) => join(base, name))
    // Neither the lock file of an open Word document nor an earlier run's output is an input.
    .filter((path) => !basename(path).startsWith("~$") && !(isOutInside && isInside(path, out)));
  const isTaken = (path: string): boolean => !isFolder || formatOfPath(path) !== undefined;
  const paths = all.filter(isTaken);
  if (paths.length > 0) return { base, paths, skipped: all.filter((path) => !isTaken(path)) };
  const fault = isFolder ? `${given} has no file of a known format.` : `No file matches ${given}.`;
  throw new DabiraError("FILE_ERROR", fault);
}

function checkChoices(inputs: readonly Input[], flags: TextFlags): void {
  const needs = { columns: ["csv", "tsv"], separator: ["csv", "tsv"], fields: ["json", "jsonl", "yaml"] };
  for (const [flag, formats] of Object.entries(needs)) {
    if (flag in flags && !inputs.some(({ format }) => formats.includes(format!))) {
      const advice = "Name the format with --format.";
      throw new DabiraError(
        "INVALID_OPTION",
        `--${flag} is for ${new Intl.ListFormat("en-GB").format(formats)}, and no input is. ${advice}`,
      );
    }
  }
}

/** The files that the arguments name, whether a folder or a glob was among those, and what a folder had besides. */
export async function findInputs(
  files: readonly string[],
  flags: TextFlags,
): Promise<{ inputs: Input[]; isExpanded: boolean; skipped: string[] }> {
  if (flags.text !== undefined && files.length > 0) {
    throw new DabiraError("INVALID_OPTION", "Give --text or files, not both.");
  }
  const inputs: Input[] = [];
  const add = (path: string, name: string): void => {
    inputs.push({ path, name, format: flags.format ?? formatOfInput(path) });
  };
  let isExpanded = false;
  let skipped: string[] = [];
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
    const { base, paths, skipped: others } = await expand(given, isFolder, flags.out);
    skipped = skipped.concat(others);
    // Beside other inputs, a folder keeps its own name, as it does when it is copied.
    const top = isFolder && files.length > 1 ? basename(resolve(given)) : "";
    for (const path of paths) add(path, join(top, relative(base, path)));
  }
  checkChoices(inputs, flags);
  return { inputs, isExpanded, skipped };
}
