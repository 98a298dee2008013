import { resolve } from "node:path";
import { DabiraError } from "@dabira/core";
import { isSameFile } from "@dabira/core/node";
import type { Batches, Format, Sides, Target, Written } from "@dabira/corpus";
import { type Command, Option } from "commander";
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

/** Refuses, before any work, outputs that would replace an input or each other. */
export async function checkOutputs(
  targets: readonly (Target | undefined)[],
  inputs: readonly string[],
): Promise<void> {
  const { pathsOf } = await import("@dabira/corpus/internal");
  const outputs = targets.flatMap((target) => (target === undefined ? [] : pathsOf(target)));
  const refuse = (path: string, problem: string) =>
    new DabiraError("INVALID_OPTION", `${path} ${problem}. Write to another file.`);
  for (const [at, output] of outputs.entries()) {
    for (const input of inputs) if (await isSameFile(output, input)) throw refuse(output, "is an input");
    for (const other of outputs.slice(0, at)) {
      if (resolve(output) === resolve(other) || (await isSameFile(output, other)))
        throw refuse(output, "is named for two outputs");
    }
  }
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
