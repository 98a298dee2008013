import { library } from "../../tsup.base.ts";

export default library([
  "src/index.ts",
  "src/node.ts",
  "src/webgpu.ts",
  "src/lite.ts",
  "src/search.ts",
  "src/lazy-search.ts",
  "src/lite/to-fa.ts",
  "src/lite/to-tg.ts",
]);
