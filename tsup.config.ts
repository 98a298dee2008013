// The workspace root, as npm installs it from a git URL: the facade in one bundle, with the models beside it.
import { cp } from "node:fs/promises";
import type { Options } from "tsup";
import { library } from "./tsup.base.ts";

export default {
  ...library(["packages/dabira/src/index.ts", "packages/dabira/src/node.ts"]),
  noExternal: [/^@dabira\//],
  onSuccess: () => cp("packages/neural/models", "models", { recursive: true }),
} satisfies Options;
