import { DabiraError, messageOf } from "@dabira/core/internal";
import { turnOffTelemetry } from "../telemetry.ts";

/** In a constant, so that bundlers do not go looking for an optional peer. */
const NAME = "@huggingface/transformers";

export async function loadLibrary(): Promise<typeof import("@huggingface/transformers")> {
  // It brings native ONNX Runtime.
  turnOffTelemetry(NAME);
  return import(/* @vite-ignore */ /* webpackIgnore: true */ NAME).catch((cause: unknown) => {
    const reason = messageOf(cause).split("\n")[0]!;
    const advice = /libonnxruntime.*version/.test(reason)
      ? 'A process can load only one onnxruntime-node: name one version under "overrides" in package.json.'
      : `Install it with: npm install --ignore-scripts ${NAME}`;
    throw new DabiraError("RUNTIME_MISSING", `Cannot load ${NAME} (${reason}). ${advice}`, { cause });
  });
}
