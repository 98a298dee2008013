import { shipped } from "#shipped/wasm";
import type { Runtime } from "./runtime.ts";
import { supplyWasm } from "./web-build.ts";

/** Node 20 would optimize huge functions that run only at start-up, and wait a second for that before it goes on. */
function optimizeLater(): void {
  const node = globalThis.process;
  if (!node?.versions?.v8?.startsWith("11.") || node.execArgv.join().includes("wasm-tiering-budget")) return;
  node.getBuiltinModule("node:v8").setFlagsFromString("--wasm-tiering-budget=20000000");
}

/**
 * ONNX Runtime as WebAssembly. It runs in Node, in browsers and in their workers, and needs no install script.
 *
 * @example
 * createNeuralEngine({ runtime: wasmRuntime });
 */
export const wasmRuntime: Runtime = async (options) => {
  const { env, InferenceSession, Tensor } = await import("onnxruntime-web/wasm");
  optimizeLater();
  await supplyWasm(env, shipped, "onnxruntime-web/ort-wasm-simd-threaded.wasm", options);
  return { InferenceSession, Tensor, sessionOptions: { executionProviders: ["wasm"], logSeverityLevel: 4 } };
};
