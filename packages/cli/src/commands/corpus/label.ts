import { checkLanguage } from "@dabira/core";
import type { ExampleOptions } from "@dabira/corpus";
import type { Command } from "commander";
import { number } from "./arguments.ts";

type Options = Omit<ExampleOptions, "pairs"> & { out: string };

export function addLabel(corpus: Command): void {
  corpus
    .command("label")
    .description("write the labelled examples that dabira-train learns from")
    .argument("<pairs...>", "files of pairs")
    .requiredOption("--to <language>", "the language to write: fa or tg", (to) => checkLanguage(to, "--to"))
    .requiredOption("--out <folder>", "where to write the examples")
    .option("--dev <files...>", "pairs to measure on")
    .option("--synthetic <files...>", "pairs from `dabira corpus synthesize`")
    .option("--text <files...>", "text in the target language")
    .option("--words <files...>", "word lists")
    .option("--seed <number>", "seeds the typing noise", number, 1)
    .action(async (pairs: string[], { out, ...options }: Options) => {
      const { writeExamples } = await import("@dabira/corpus");
      const groups = await writeExamples(out, { ...options, pairs });
      for (const { name, rows, dropped, letters } of groups) {
        process.stderr.write(
          `${name}: ${rows} rows, ${dropped} dropped as false pairs, ${letters} letters\n`,
        );
      }
    });
}
