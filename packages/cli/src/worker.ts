// A process that jobs/worker-process.ts starts. Its first message opens a converter, and the rest are calls.
import { DabiraError, messageOf } from "@dabira/core/internal";
import { type Methods, openConverter } from "./jobs/converters.ts";
import type { Answer, Call, Opening } from "./jobs/worker-process.ts";
import { optimizeWasmLater } from "./wasm-tiering.ts";

optimizeWasmLater();

async function answer(methods: Methods, { id, method, args }: Call): Promise<Answer> {
  try {
    return { id, result: await methods[method]!(...args) };
  } catch (error) {
    return {
      id,
      error: { code: error instanceof DabiraError ? error.code : "ENGINE_FAILED", message: messageOf(error) },
    };
  }
}

process.once("message", ({ name, settings }: Opening) => {
  const methods = openConverter(name, settings);
  let last: Promise<unknown> = Promise.resolve();
  process.on("message", (call: Call) => {
    // A failed send means that the command has ended, and so will this.
    last = last.then(async () => process.send!(await answer(methods, call), () => {}));
  });
});
process.on("disconnect", () => process.exit());
