import { copyNotice, library } from "../../tsup.base.ts";
import { writeShippedModules } from "../neural/shipped-modules.ts";

export default {
  ...library(["src/index.ts", "src/internal.ts", "src/shipped.ts"]),
  async onSuccess() {
    writeShippedModules(["formal"]);
    await copyNotice();
  },
};
