import { copyNotice, library } from "../../tsup.base.ts";
import { writeShippedModules } from "./shipped-modules.ts";

export default {
  ...library([
    "src/index.ts",
    "src/wasm.ts",
    "src/node.ts",
    "src/webgpu.ts",
    "src/shipped.ts",
    "src/internal.ts",
    "src/seq2seq.ts",
    "src/pretrained.ts",
  ]),
  async onSuccess() {
    writeShippedModules();
    await copyNotice();
  },
};
