import { once } from "node:events";
import { stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { type Block, BlockReader, DabiraError, type Language } from "@dabira/core";
import { isSameFile, readText, writeAside } from "@dabira/core/node";
import type { Command } from "commander";
import { withProgress } from "../progress.ts";

export interface TextFlags {
  text?: string;
  out?: string;
  encoding?: string;
  overwrite?: boolean;
}

/** The text of one input, cut anywhere. */
type Pieces = AsyncIterable<string> | Iterable<string>;

/** Turns one input into its output. */
export type Filter = (pieces: Pieces) => AsyncIterable<string>;

/** Gives a command the arguments of a text filter. */
export function textCommand(command: Command): Command {
  return command
    .argument("[files...]", "text files (default: standard input)")
    .option("--text <text>", "take this text instead")
    .option("-o, --out <path>", "a file, or a folder for several inputs (default: standard output)")
    .option("--encoding <name>", "of the input, such as utf-16le or windows-1256 (default: utf-8)")
    .option("--overwrite", "let --out replace an input");
}

/** The blocks of an input with its language, which is detected once so that every block gets the same. */
export async function* withLanguage(pieces: Pieces, given: Language | undefined): AsyncGenerator<Block> {
  const reader = new BlockReader(given, process.stdin.isTTY);
  for await (const piece of pieces) yield* reader.add(piece);
  yield* reader.end();
}

async function outputsFor(
  inputs: readonly string[],
  { out, overwrite }: TextFlags,
): Promise<(string | undefined)[]> {
  if (out === undefined || out === "-") return inputs.map(() => undefined);
  const isFolder =
    inputs.length > 1 || /[\\/]$/.test(out) || (await stat(out).catch(() => {}))?.isDirectory();
  if (isFolder && inputs.includes("-")) {
    throw new DabiraError(
      "INVALID_OPTION",
      `--out ${out} is taken as a folder, and this input has no file name.`,
    );
  }
  const outputs = inputs.map((input) => (isFolder ? join(out, basename(input)) : out));
  const twice = outputs.find((output, at) => outputs.indexOf(output) !== at);
  if (twice) throw new DabiraError("INVALID_OPTION", `Two inputs would both be written to ${twice}.`);
  for (const [at, input] of overwrite ? [] : inputs.entries()) {
    if (await isSameFile(input === "-" ? "/dev/stdin" : input, outputs[at]!)) {
      throw new DabiraError("INVALID_OPTION", `${outputs[at]} is the input. Add --overwrite to replace it.`);
    }
  }
  return outputs;
}

async function write(output: string | undefined, pieces: AsyncIterable<string>): Promise<void> {
  if (output) return writeAside(output, pieces);
  for await (const piece of pieces) if (!process.stdout.write(piece)) await once(process.stdout, "drain");
}

/** Runs a filter over `--text`, the files or standard input. */
export async function runFilter(
  label: string,
  files: readonly string[],
  flags: TextFlags,
  filter: Filter,
): Promise<void> {
  const { text, encoding } = flags;
  if (text !== undefined && files.length > 0)
    throw new DabiraError("INVALID_OPTION", "Give --text or files, not both.");
  const inputs = files.length > 0 ? files : ["-"];
  const outputs = await outputsFor(inputs, flags);
  if (text !== undefined) return write(outputs[0], filter([`${text}\n`]));

  const convertAll = async (onBytes?: (count: number) => void): Promise<void> => {
    for (const [at, input] of inputs.entries())
      await write(outputs[at], filter(readText(input, { encoding, onBytes })));
  };
  // Text that scrolls past is its own sign of progress, and a bar would garble it.
  return !outputs[0] && process.stdout.isTTY ? convertAll() : withProgress(label, inputs, convertAll);
}
