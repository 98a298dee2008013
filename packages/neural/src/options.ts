import { DabiraError, describe } from "@dabira/core/internal";
import type { NeuralOptions } from "./engine.ts";
import { wasmRuntime } from "./wasm.ts";

/** What runs the models and where they are, checked and with the defaults. */
export function neuralOptions({
  runtime = wasmRuntime,
  models,
  wasm,
}: Partial<NeuralOptions>): NeuralOptions {
  if (typeof runtime === "function") return { runtime, models, wasm };
  const advice = 'Import one from "dabira/node" or "dabira/webgpu", or leave it out.';
  throw new DabiraError(
    "INVALID_OPTION",
    `"runtime" must be a function, not ${describe(runtime)}. ${advice}`,
  );
}
