import { DabiraError } from "@dabira/core";
import type { Batches, Pair } from "@dabira/corpus";
import type { Command } from "commander";
import { number } from "./arguments.ts";
import { type InputFlags, pairCommand } from "./input.ts";
import { type OutputFlags, transform, withOutput } from "./output.ts";

type Flags = InputFlags & OutputFlags;

function transformPairs(
  files: string[],
  flags: Flags,
  change: (batches: Batches<Pair>) => Batches,
): Promise<void> {
  if (flags.columns)
    throw new DabiraError(
      "INVALID_OPTION",
      "Words are aligned between Tajik and Farsi only. Name those columns with --tg and --fa.",
    );
  return transform("Aligning words", files, flags, (batches) => change(batches as Batches<Pair>));
}

export function addWords(corpus: Command): void {
  withOutput(pairCommand(corpus, "words"))
    .description("pair the words of each row")
    .action(async (files: string[], flags: Flags) => {
      const { alignWords } = await import("@dabira/corpus/internal");
      await transformPairs(files, flags, async function* (batches) {
        let done = 0;
        for await (const rows of batches) {
          yield rows.flatMap((pair) => {
            const row = String(++done);
            return alignWords(pair.tg, pair.fa).map(({ tg, fa, agrees }) => ({
              tg,
              fa,
              agrees: String(agrees),
              row,
            }));
          });
        }
      });
    });

  withOutput(pairCommand(corpus, "lexicon"))
    .description("count the word pairs that agree")
    .option("--min-count <number>", "leave out rarer pairs", number, 1)
    .action(async (files: string[], flags: Flags & { minCount: number }) => {
      const { buildLexicon } = await import("@dabira/corpus/internal");
      await transformPairs(files, flags, async function* (batches) {
        const entries = await buildLexicon(batches, { minCount: flags.minCount });
        yield entries.map((entry) => ({ ...entry, count: String(entry.count) }));
      });
    });
}
