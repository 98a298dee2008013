import type { Runtime } from "./runtime.ts";

/**
 * ONNX Runtime as WebAssembly. It runs in Node and in browsers, and needs no install script.
 *
 * @example
 * createNeuralEngine({ runtime: wasmRuntime });
 */
export const wasmRuntime: Runtime = async () => {
  const { env, InferenceSession, Tensor } = await import("onnxruntime-web/wasm");
  // A sentence is too little work to share out, and idle threads would spin.
  env.wasm.numThreads ??= 1;
  return { InferenceSession, Tensor, sessionOptions: { executionProviders: ["wasm"], logSeverityLevel: 4 } };
};
