import { cp } from "node:fs/promises";
import { library } from "../../tsup.base.ts";

export default {
  ...library(["src/index.ts", "src/wasm.ts", "src/node.ts"]),
  // The models travel with the credit for their data.
  onSuccess: () => cp("../../NOTICE", "dist/NOTICE"),
};
