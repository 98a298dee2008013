import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { DabiraError } from "@dabira/core";
import type { Batches, Format, Sides, Target, Written } from "@dabira/corpus";
import { type Command, Option } from "commander";
import { guardFilesRead, identityOf, type ReadFlags } from "../../text/guards.ts";
import { type InputFlags, reading, sourceOf } from "./input.ts";
import { count, say } from "./report.ts";

export interface OutputFlags {
  out: string;
  outFormat?: Format | "parallel";
  columns?: Sides;
}

export function withFormat(command: Command): Command {
  const help = "default: by name, or else tsv; parallel writes NAME.tg and NAME.fa";
  return command.addOption(
    new Option("--out-format <format>", help).choices(["tsv", "csv", "jsonl", "parallel"]),
  );
}

export function withOutput(command: Command): Command {
  return withFormat(command.option("-o, --out <file>", "where the rows go; a .gz file is zipped", "-"));
}

export function targetOf({ out, outFormat, columns = ["tg", "fa"] }: OutputFlags): Target {
  if (outFormat !== "parallel") return { path: out, format: outFormat };
  if (out === "-") throw new DabiraError("INVALID_OPTION", "Parallel files need a name: give --out.");
  const pathOf = (side: string) => out.replace(/(\.gz)?$/i, (zip) => `.${side}${zip}`);
  return { parallel: [pathOf(columns[0]), pathOf(columns[1])] };
}

/** The files in a folder whose names match; none if there is no such folder. */
export async function filesIn(folder: string, pattern: RegExp, recursive = false): Promise<string[]> {
  const names = await readdir(folder, { recursive }).catch(() => []);
  return names.sort().flatMap((name) => (pattern.test(name) ? join(folder, name) : []));
}

/** Refuses, before any work, outputs that would replace an input, a file that `flags` read, or each other. */
export async function checkOutputs(
  targets: readonly (Target | undefined)[],
  inputs: readonly string[],
  flags: ReadFlags = {},
): Promise<void> {
  const { pathsOf } = await import("@dabira/corpus/internal");
  const outputs = targets.flatMap((target) => (target === undefined ? [] : pathsOf(target)));
  const refuse = (path: string, problem: string) =>
    new DabiraError("INVALID_OPTION", `${path} ${problem}. Write to another file.`);
  const read = new Set(await Promise.all(inputs.map(identityOf)));
  const written = new Set<string>();
  for (const output of outputs) {
    const identity = output === "-" ? "standard output" : await identityOf(output);
    if (read.has(identity)) throw refuse(output, "is an input");
    if (written.has(identity)) throw refuse(output, "is named for two outputs");
    written.add(identity);
  }
  await guardFilesRead(
    "The output",
    outputs.filter((output) => output !== "-"),
    flags,
  );
}

export function sayFlattened(written: readonly Written[]): void {
  const cells = written.reduce((sum, { flattened }) => sum + flattened, 0);
  if (cells > 0)
    say(`Tabs or line breaks became spaces in ${count(cells, "cell")}. CSV and JSON Lines keep them.`);
}

export function sayWritten(written: Written): void {
  say(`Wrote ${count(written.rows, "row")}.`);
  sayFlattened([written]);
}

/** Reads the files' pairs, and writes what `change` makes of them. */
export async function transform(
  label: string,
  files: string[],
  flags: InputFlags & OutputFlags,
  change: (batches: Batches) => Batches,
): Promise<void> {
  const { filesOf, readPairs, writePairs } = await import("@dabira/corpus/internal");
  const source = sourceOf(files, flags);
  const inputs = await filesOf(source);
  await checkOutputs([targetOf(flags)], inputs);
  sayWritten(
    await reading(label, inputs, flags, (options) =>
      writePairs(targetOf(flags), change(readPairs(source, options)), { columns: flags.columns }),
    ),
  );
}
