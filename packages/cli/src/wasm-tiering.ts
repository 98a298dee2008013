import { setFlagsFromString } from "node:v8";

/**
 * Node 20 would optimize huge functions of ONNX Runtime that run only at start-up, and wait seconds for that.
 * The flag holds for the whole process, so it is the command's to set, and not the library's.
 */
export function optimizeWasmLater(): void {
  const isNode20 = process.versions.node.startsWith("20.");
  if (isNode20 && !process.execArgv.join().includes("wasm-tiering-budget")) {
    setFlagsFromString("--wasm-tiering-budget=20000000");
  }
}
