import { checkLanguage, DabiraError, type Language } from "@dabira/core/internal";
import type { ExampleOptions, FormalExampleOptions, Group } from "@dabira/train";
import type { Command } from "commander";
import { number } from "./arguments.ts";
import { checkOutputs, filesIn } from "./output.ts";

type Options = Omit<ExampleOptions & FormalExampleOptions, "pairs" | "to"> & {
  to: Language | "formal";
  out: string;
};

async function label(pairs: string[], { to, out, ...options }: Options): Promise<Group[]> {
  const stray = (to === "formal" ? (["synthetic"] as const) : (["treebank", "colloquial"] as const)).find(
    (name) => options[name],
  );
  if (stray) throw new DabiraError("INVALID_OPTION", `--${stray} does not go with --to ${to}.`);
  const { dev, synthetic, text, words, treebank, colloquial } = options;
  const inputs = [pairs, dev, synthetic, text, words, treebank, colloquial].flatMap((paths) => paths ?? []);
  await checkOutputs(await filesIn(out, /\.(?:bin|u16|u32)$|^examples\.json$/), inputs);
  const { writeExamples, writeFormalExamples } = await import("@dabira/train");
  return to === "formal"
    ? writeFormalExamples(out, { ...options, pairs })
    : writeExamples(out, { ...options, to, pairs });
}

export function addLabel(corpus: Command): void {
  corpus
    .command("label")
    .description("write the labelled examples that dabira-train learns from")
    .argument("<pairs...>", "files of pairs")
    .requiredOption("--to <language>", "what the model writes: fa, tg, or formal for the formalizer", (to) =>
      to === "formal" ? to : checkLanguage(to, "--to"),
    )
    .requiredOption("--out <folder>", "where to write the examples")
    .option("--dev <files...>", "pairs to measure on")
    .option("--synthetic <files...>", "pairs from `dabira corpus synthesize`")
    .option("--text <files...>", "text in the target language")
    .option("--words <files...>", "word lists")
    .option("--treebank <files...>", "with --to formal: colloquial treebanks with formal lemmas")
    .option("--colloquial <files...>", "with --to formal: colloquial text")
    .option("--seed <number>", "seeds the typing noise", number, 1)
    .action(async (pairs: string[], options: Options) => {
      const unit = options.to === "formal" ? "tokens" : "letters";
      for (const { name, rows, dropped, letters } of await label(pairs, options)) {
        process.stderr.write(
          `${name}: ${rows} rows, ${dropped} dropped as false pairs, ${letters} ${unit}\n`,
        );
      }
    });
}
