import { DabiraError } from "@dabira/core";
import type { Env } from "onnxruntime-common";
import { assetAt, readAsset, shippedAsset, toUrl } from "./model/locations.ts";
import type { RuntimeOptions } from "./runtime.ts";
import type { FindShipped } from "./shipped.ts";

const adviceFor = (file: string): string =>
  `Serve ${file.replace("../", "the package's ")}, and set the option "wasm" to its address.`;
const MAGIC = [0x00, 0x61, 0x73, 0x6d];

/**
 * Gives a web build of ONNX Runtime its `.wasm` file. It could fetch that itself, but after one failure it
 * cannot be started again, and its error does not say what to do.
 */
export async function supplyWasm(
  { wasm: flags }: Env,
  find: FindShipped,
  file: string,
  { wasm }: RuntimeOptions = {},
): Promise<void> {
  // A sentence is too little work to share out, and idle threads would spin.
  flags.numThreads ??= 1;
  // An app that uses ONNX Runtime itself may have said where the file is.
  if (flags.wasmBinary || (flags.wasmPaths && wasm === undefined)) return;
  const asset = wasm === undefined ? shippedAsset(find, file) : assetAt(toUrl(wasm, "wasm"));
  // Vite's dev server takes the package's name for a folder, but does find the file for ONNX Runtime.
  if (wasm === undefined && asset.name.endsWith(`/${file}`)) return;
  const bytes = await readAsset(asset, "wasm", adviceFor(file));
  if (MAGIC.some((byte, at) => bytes[at] !== byte)) {
    throw new DabiraError("RUNTIME_MISSING", `${asset.name} is not a wasm file. ${adviceFor(file)}`);
  }
  flags.wasmBinary ??= bytes;
}
