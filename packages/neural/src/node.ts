import { isMainThread } from "node:worker_threads";
import { DabiraError, messageOf } from "@dabira/core/internal";
import { GPU_ONLY, type Runtime } from "./runtime.ts";

async function load(
  advice: string,
): Promise<Pick<Awaited<ReturnType<Runtime>>, "InferenceSession" | "Tensor">> {
  // It sends telemetry unless this is set before it loads, and native code cannot see what a worker sets.
  if (isMainThread) process.env.ORT_DISABLE_TELEMETRY = "1";
  else if (process.env.ORT_DISABLE_TELEMETRY !== "1") {
    throw new DabiraError(
      "RUNTIME_MISSING",
      'onnxruntime-node would send telemetry from this worker thread. Set process.env.ORT_DISABLE_TELEMETRY = "1" in the main thread, before you start the worker.',
    );
  }
  const { InferenceSession, Tensor } = await import("onnxruntime-node").catch((cause: unknown) => {
    const reason = messageOf(cause).split("\n")[0];
    throw new DabiraError("RUNTIME_MISSING", `Cannot load onnxruntime-node (${reason}). ${advice}`, {
      cause,
    });
  });
  return { InferenceSession, Tensor };
}

/**
 * Native ONNX Runtime, several times faster than WebAssembly. Install `onnxruntime-node` to use it.
 *
 * @example
 * createNeuralEngine({ runtime: nodeRuntime });
 */
export const nodeRuntime: Runtime = async () => ({
  ...(await load("Install it with: npm install --ignore-scripts onnxruntime-node")),
  sessionOptions: { executionProviders: ["cpu"], intraOpNumThreads: 1, logSeverityLevel: 4 },
});

const CUDA_ADVICE =
  "CUDA needs x86-64 Linux, an NVIDIA GPU, CUDA 12 with cuDNN 9, and the files that the install script of onnxruntime-node fetches: npm install onnxruntime-node";

/**
 * Native ONNX Runtime on an NVIDIA GPU. It fails rather than run any operator on the CPU.
 *
 * @example
 * createNeuralEngine({ runtime: cudaRuntime });
 */
export const cudaRuntime: Runtime = async () => ({
  ...(await load(CUDA_ADVICE)),
  sessionOptions: { executionProviders: ["cuda"], logSeverityLevel: 4, extra: GPU_ONLY },
  gpu: { name: "CUDA", advice: CUDA_ADVICE },
});
