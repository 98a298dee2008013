// The workspace root, as npm installs it from a git URL: the facade in one bundle, the command in another, and the
// models beside them.
import { cp, rm } from "node:fs/promises";
import type { Options } from "tsup";
import facade from "./packages/dabira/tsup.config.ts";
import { bundleCommand } from "./scripts/build/command.ts";
import { copyOnnxRuntime, WASM_FILES } from "./scripts/build/onnxruntime.ts";
import { modelFiles, writeShippedModules } from "./scripts/build/shipped-modules.ts";
import { library } from "./tsup.base.ts";

const MODELS = { models: "packages/neural/models", formal: "packages/formal/models" };

const entries = (facade.entry as string[]).map((path) => [
  path.replace(/^src\/|\.ts$/g, ""),
  `packages/dabira/${path}`,
]);

export default {
  ...library({ ...Object.fromEntries(entries), shipped: "packages/neural/src/shipped.ts" }),
  noExternal: [/^@dabira\//],
  async onSuccess() {
    await rm("models", { recursive: true, force: true });
    for (const [group, folder] of Object.entries(MODELS)) {
      await cp(folder, "models", { recursive: true });
      writeShippedModules({ [group]: modelFiles(folder) });
    }
    copyOnnxRuntime();
    writeShippedModules(WASM_FILES);
    await bundleCommand();
  },
} satisfies Options;
