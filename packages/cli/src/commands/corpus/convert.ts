import type { Command } from "commander";
import { type InputFlags, pairCommand } from "./input.ts";
import { type OutputFlags, transform, withOutput } from "./output.ts";

export function addConvert(corpus: Command): void {
  withOutput(pairCommand(corpus, "convert"))
    .description("join pair files, or write them in another format")
    .action((files: string[], flags: InputFlags & OutputFlags) =>
      transform("Converting", files, flags, (batches) => batches),
    );
}
