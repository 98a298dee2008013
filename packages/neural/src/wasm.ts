import { shipped } from "#shipped/wasm";
import type { Runtime } from "./runtime.ts";
import { supplyWasm } from "./web-build.ts";

/**
 * ONNX Runtime as WebAssembly. It runs in Node, in browsers and in their workers, and needs no install script.
 *
 * @example
 * createNeuralEngine({ runtime: wasmRuntime });
 */
export const wasmRuntime: Runtime = async (options) => {
  const { env, InferenceSession, Tensor } = await import("onnxruntime-web/wasm");
  await supplyWasm(env, shipped, "onnxruntime-web/ort-wasm-simd-threaded.wasm", options);
  return { InferenceSession, Tensor, sessionOptions: { executionProviders: ["wasm"], logSeverityLevel: 4 } };
};
