#!/usr/bin/env node
import { constants } from "node:os";
import { run } from "./program.ts";
import { optimizeWasmLater } from "./wasm-tiering.ts";

optimizeWasmLater();

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") process.stderr.write(`dabira: Cannot write the output: ${error.message}\n`);
  process.exit(error.code === "EPIPE" ? 0 : 1);
});

// Exiting, unlike dying of the signal, lets unfinished files be removed.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

run(process.argv.slice(2)).then((code) => {
  // A command that went on after a failure has set its own.
  process.exitCode ||= code;
  // Input that is being read ahead would keep a failed command waiting.
  if (code !== 0) process.stdin.destroy();
});
