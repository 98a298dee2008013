import { library } from "../../tsup.base.ts";

export default library([
  "src/index.ts",
  "src/experiment.ts",
  "src/worker.ts",
  "src/llm.ts",
  "src/judging.ts",
]);
