import { readFileSync } from "node:fs";
import { isMainThread } from "node:worker_threads";
import { DabiraError } from "@dabira/core/internal";

/** Bun's `process.env` is a copy, which a `.env` file also fills. Only Linux shows the one that native code reads. */
const startedWithoutTelemetry = (): boolean =>
  process.platform === "linux" &&
  readFileSync("/proc/self/environ", "latin1").split("\0").includes("ORT_DISABLE_TELEMETRY=1");

/**
 * Native ONNX Runtime sends telemetry unless a variable is set before it loads. This sets it, and throws where
 * native code would not see that. `name` is the package that is about to be loaded.
 */
export function turnOffTelemetry(name: string): void {
  const refusal = (where: string, advice: string): DabiraError =>
    new DabiraError("RUNTIME_MISSING", `${name} would send telemetry ${where}. ${advice}`);
  if (process.versions.bun) {
    if (startedWithoutTelemetry()) return;
    throw refusal("under Bun", "Use Node, or on Linux start Bun with: ORT_DISABLE_TELEMETRY=1 bun");
  }
  if (isMainThread) process.env.ORT_DISABLE_TELEMETRY = "1";
  else if (process.env.ORT_DISABLE_TELEMETRY !== "1") {
    throw refusal(
      "from this worker thread",
      'Set process.env.ORT_DISABLE_TELEMETRY = "1" in the main thread, before you start the worker.',
    );
  }
}
