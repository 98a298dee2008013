import { modelFiles, writeShippedModules } from "../../scripts/build/shipped-modules.ts";
import { copyNotice, library } from "../../tsup.base.ts";

export default {
  ...library(["src/index.ts", "src/internal.ts", "src/shipped.ts"]),
  async onSuccess() {
    writeShippedModules({ formal: modelFiles() });
    await copyNotice();
  },
};
