import { once } from "node:events";
import { stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { DabiraError } from "@dabira/core";
import { writeAside } from "@dabira/core/node";
import { isZipped } from "@dabira/documents";
import type { TextFlags } from "./flags.ts";
import { identityOf } from "./guards.ts";
import { formatOfPath, type Input } from "./inputs.ts";

/** A path, or undefined for standard output. */
export type Output = string | undefined;

const refusal = (message: string): DabiraError => new DabiraError("INVALID_OPTION", message);

/** Refuses to put a zip where it would be taken for text. */
export function checkZipOutputs(inputs: readonly Input[], outputs: readonly Output[]): void {
  for (const [at, { path, format }] of inputs.entries()) {
    const output = outputs[at];
    if (!format || !isZipped(format)) continue;
    if (output === undefined && (process.stdout.isTTY || inputs.length > 1)) {
      throw refusal(`${path} is a zip file, which cannot be printed. Name its output with --out.`);
    }
    if (
      output &&
      (formatOfPath(output) ?? format) !== format &&
      formatOfPath(output) !== formatOfPath(path)
    ) {
      throw refusal(`${path} stays a .${format} file, so it cannot be written as ${output}.`);
    }
  }
}

export async function findOutputs(
  inputs: readonly Input[],
  isExpanded: boolean,
  { out, overwrite }: TextFlags,
): Promise<Output[]> {
  if (out === undefined || out === "-") return inputs.map(() => undefined);
  const isFolder =
    isExpanded || inputs.length > 1 || /[\\/]$/.test(out) || (await stat(out).catch(() => {}))?.isDirectory();
  if (isFolder && inputs.some(({ path }) => path === "-")) {
    throw refusal(`--out ${out} is taken as a folder, and this input has no file name.`);
  }
  const outputs = inputs.map(({ name }) => (isFolder ? join(out, name) : out));
  const read = await Promise.all(inputs.map(({ path }) => identityOf(path)));
  const [allRead, written] = [new Set(read), new Set<string>()];
  for (const [at, output] of outputs.entries()) {
    const identity = await identityOf(output);
    if (written.has(identity)) throw refusal(`Two inputs would both be written to ${output}.`);
    written.add(identity);
    if (identity === read[at]) {
      // A device, or an input that is missing, has nothing to lose.
      if (!overwrite && identity !== resolve(output))
        throw refusal(`${output} is the input. Add --overwrite to replace it.`);
    } else if (allRead.has(identity)) {
      throw refusal(`${inputs[at]!.path} would be written over ${output}, which is another input.`);
    }
  }
  return outputs;
}

export async function write(output: Output, pieces: AsyncIterable<string> | [Uint8Array]): Promise<void> {
  if (output) return writeAside(output, pieces);
  for await (const piece of pieces) if (!process.stdout.write(piece)) await once(process.stdout, "drain");
}
