// The workspace root, as npm installs it from a git URL: the facade in one bundle, with the models beside it.
import { cp, rm } from "node:fs/promises";
import type { Options } from "tsup";
import { writeShippedModules } from "./packages/neural/shipped-modules.ts";
import { library } from "./tsup.base.ts";

const ENTRIES = ["index", "node", "webgpu", "lite", "lite/to-fa", "lite/to-tg"];

export default {
  ...library({
    ...Object.fromEntries(ENTRIES.map((name) => [name, `packages/dabira/src/${name}.ts`])),
    shipped: "packages/neural/src/shipped.ts",
  }),
  noExternal: [/^@dabira\//],
  async onSuccess() {
    await rm("models", { recursive: true, force: true });
    for (const name of ["neural", "formal"])
      await cp(`packages/${name}/models`, "models", { recursive: true });
    writeShippedModules();
  },
} satisfies Options;
