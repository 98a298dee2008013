import type { Command } from "commander";
import { type CategoryFlags, number, withCategories, withSeed } from "./arguments.ts";
import { type InputFlags, pairCommand, reading, sourceOf } from "./input.ts";
import { checkOutputs, type OutputFlags, sayWritten, targetOf, withOutput } from "./output.ts";

type Flags = InputFlags & OutputFlags & CategoryFlags & { size: number; seed: number };

async function run(files: string[], flags: Flags): Promise<void> {
  const { filesOf, sample, withCorpus, writePairs } = await import("@dabira/corpus/internal");
  const { size, by, seed } = flags;
  const source = sourceOf(files, flags);
  const inputs = await filesOf(source);
  await checkOutputs([targetOf(flags)], inputs);
  const written = await reading("Sampling", [...inputs, ...inputs], flags, (options) =>
    withCorpus(source, options, (rows) =>
      writePairs(targetOf(flags), sample(rows, { size, by, seed }), { columns: flags.columns }),
    ),
  );
  sayWritten(written);
}

export function addSample(corpus: Command): void {
  const command = pairCommand(corpus, "sample")
    .description("draw a seeded sample that keeps each category's share")
    .requiredOption("-n, --size <rows>", "how many", number);
  withOutput(withSeed(withCategories(command))).action(run);
}
