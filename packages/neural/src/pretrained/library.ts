import { DabiraError, messageOf } from "@dabira/core/internal";

/** In a constant, so that bundlers do not go looking for an optional peer. */
const NAME = "@huggingface/transformers";

export function loadLibrary(): Promise<typeof import("@huggingface/transformers")> {
  // It brings native ONNX Runtime, which sends telemetry unless this is set before it loads.
  process.env.ORT_DISABLE_TELEMETRY = "1";
  return import(/* @vite-ignore */ /* webpackIgnore: true */ NAME).catch((cause: unknown) => {
    const reason = messageOf(cause).split("\n")[0]!;
    const advice = /libonnxruntime.*version/.test(reason)
      ? 'A process can load only one onnxruntime-node: name one version under "overrides" in package.json.'
      : `Install it with: npm install --ignore-scripts ${NAME}`;
    throw new DabiraError("RUNTIME_MISSING", `Cannot load ${NAME} (${reason}). ${advice}`, { cause });
  });
}
