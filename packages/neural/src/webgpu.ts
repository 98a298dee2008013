import { DabiraError, messageOf } from "@dabira/core/internal";
import { shipped } from "#shipped/webgpu";
import { GPU_ONLY, type Runtime } from "./runtime.ts";
import { supplyWasm } from "./web-build.ts";

const ADVICE =
  'WebGPU needs a browser that has it turned on, a GPU that it accepts, and a page on HTTPS or localhost. Leave out "runtime" to use WebAssembly.';

/**
 * ONNX Runtime on a browser's GPU. It needs `onnxruntime-web`, and fails rather than run any operator on the CPU.
 *
 * @example
 * createNeuralEngine({ runtime: webgpuRuntime });
 */
export const webgpuRuntime: Runtime = async (options) => {
  const { gpu } = (globalThis.navigator ?? {}) as { gpu?: { requestAdapter(): Promise<unknown> } };
  if (!(await gpu?.requestAdapter()))
    throw new DabiraError("RUNTIME_MISSING", `There is no WebGPU here. ${ADVICE}`);
  const { env, InferenceSession, Tensor } = await import("onnxruntime-web/webgpu").catch((cause: unknown) => {
    const message = `Cannot load onnxruntime-web (${messageOf(cause)}). Install it with: npm install onnxruntime-web`;
    throw new DabiraError("RUNTIME_MISSING", message, { cause });
  });
  await supplyWasm(env, shipped, "onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm", options);
  return {
    InferenceSession,
    Tensor,
    sessionOptions: { executionProviders: ["webgpu"], logSeverityLevel: 4, extra: GPU_ONLY },
    gpu: { name: "WebGPU", advice: ADVICE },
  };
};
