import { DabiraError, messageOf } from "@dabira/core";
import type { Runtime } from "./runtime.ts";

/**
 * Native ONNX Runtime, several times faster than WebAssembly. Install `onnxruntime-node` to use it.
 *
 * @example
 * createNeuralEngine({ runtime: nodeRuntime });
 */
export const nodeRuntime: Runtime = async () => {
  // It sends telemetry unless this is set before it loads.
  process.env.ORT_DISABLE_TELEMETRY = "1";
  const { InferenceSession, Tensor } = await import("onnxruntime-node").catch((cause: unknown) => {
    const reason = messageOf(cause).split("\n")[0];
    const advice = "Install it with: npm install --ignore-scripts onnxruntime-node";
    throw new DabiraError("RUNTIME_MISSING", `Cannot load onnxruntime-node (${reason}). ${advice}`, {
      cause,
    });
  });
  return {
    InferenceSession,
    Tensor,
    sessionOptions: { executionProviders: ["cpu"], intraOpNumThreads: 1, logSeverityLevel: 4 },
  };
};
