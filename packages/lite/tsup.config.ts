import { copyNotice, library } from "../../tsup.base.ts";

export default {
  ...library([
    "src/index.ts",
    "src/to-fa.ts",
    "src/to-tg.ts",
    "src/lazy.ts",
    "src/restore.ts",
    "src/search.ts",
    "src/search-on-node.ts",
    "src/search-models.ts",
    "src/internal.ts",
  ]),
  external: ["../load-search-models.cjs"],
  onSuccess: copyNotice,
};
