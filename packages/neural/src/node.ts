import { DabiraError, messageOf } from "@dabira/core/internal";
import { cudaAdvice, INSTALL_CUDA } from "./cuda-advice.ts";
import { GPU_ONLY, type Runtime } from "./runtime.ts";
import { turnOffTelemetry } from "./telemetry.ts";

async function load(
  advice: string,
): Promise<Pick<Awaited<ReturnType<Runtime>>, "InferenceSession" | "Tensor">> {
  turnOffTelemetry("onnxruntime-node");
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

/**
 * Native ONNX Runtime on an NVIDIA GPU. It fails rather than run any operator on the CPU.
 *
 * @example
 * createNeuralEngine({ runtime: cudaRuntime });
 */
export const cudaRuntime: Runtime = async () => ({
  ...(await load(INSTALL_CUDA)),
  sessionOptions: { executionProviders: ["cuda"], logSeverityLevel: 4, extra: GPU_ONLY },
  gpu: { name: "CUDA", advice: cudaAdvice() },
});
