import { copyOnnxRuntime, WASM_FILES } from "../../scripts/build/onnxruntime.ts";
import { modelFiles, writeShippedModules } from "../../scripts/build/shipped-modules.ts";
import { copyNotice, library } from "../../tsup.base.ts";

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
    copyOnnxRuntime();
    writeShippedModules({ models: modelFiles(), ...WASM_FILES });
    await copyNotice();
  },
};
