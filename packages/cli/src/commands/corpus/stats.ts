import { basename } from "node:path";
import { writeAside } from "@dabira/core/node";
import type { NamedStats, Source } from "@dabira/corpus";
import type { Command } from "commander";
import { type CategoryFlags, withCategories } from "./arguments.ts";
import { type InputFlags, pairCommand, reading, sourceOf } from "./input.ts";
import { checkOutputs } from "./output.ts";

type Flags = InputFlags & CategoryFlags & { sample?: string; html?: string; json?: boolean };

async function run(files: string[], flags: Flags): Promise<void> {
  const { describe, filesOf, readPairs, textReport } = await import("@dabira/corpus/internal");
  const { by, columns, sample, html } = flags;
  const source = sourceOf(files, flags);
  const inputs = [...(await filesOf(source)), ...(await filesOf(sample ?? []))];
  await checkOutputs([html], inputs);
  const corpora = await reading("Counting", inputs, flags, async (options) => {
    const measure = async (name: string, rows: Source, reader = options): Promise<NamedStats> => ({
      name,
      stats: await describe(readPairs(rows, reader), { by, columns }),
    });
    if (!sample) return [await measure(files.length === 1 ? basename(files[0]!) : "corpus", source)];
    // The sample is a file of our own making, whatever form the population has.
    return [
      await measure("population", source),
      await measure("sample", sample, { columns, onBytes: options.onBytes, onSkip: options.onSkip }),
    ];
  });
  if (html) await writeAside(html, (await import("@dabira/corpus/charts")).htmlReport(corpora));
  const [population, part] = corpora.map(({ stats }) => stats);
  process.stdout.write(
    flags.json ? `${JSON.stringify({ ...population, sample: part })}\n` : textReport(corpora),
  );
}

export function addStats(corpus: Command): void {
  withCategories(pairCommand(corpus, "stats"))
    .description("show category shares, lengths and character frequencies")
    .option("--sample <file>", "a sample, to show beside its population")
    .option("--html <file>", "also write a report with plots")
    .option("--json", "print JSON, not tables")
    .action(run);
}
