import { blameHost } from "@dabira/core/internal";
import { importScript, WASM_FILE } from "#onnxruntime";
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
  const { env, InferenceSession, Tensor } = await importScript().catch((cause: unknown) => {
    blameHost(cause);
    throw cause;
  });
  await supplyWasm(env, shipped, WASM_FILE, options);
  return { InferenceSession, Tensor, sessionOptions: { executionProviders: ["wasm"], logSeverityLevel: 4 } };
};
