import { checkLanguage, DabiraError, type Language } from "@dabira/core/internal";
import { createGuesser, loadTagger, readDirection } from "@dabira/neural/internal";
import type { ChooserExampleOptions, FormalExampleOptions, Group } from "@dabira/train";
import { type Command, InvalidArgumentError } from "commander";
import { RUNTIMES } from "../../text/engine.ts";
import { number } from "./arguments.ts";
import { checkOutputs, filesIn } from "./output.ts";

type Options = Omit<ChooserExampleOptions & FormalExampleOptions, "pairs" | "to" | "guess"> & {
  to: Language | "formal";
  out: string;
  tagger?: string;
};

const FOR_CHOOSER = ["spoken", "marked", "plain", "trust"] as const;

function parseTrust(text: string): Record<string, number> {
  const entries = text.split(",").map((item) => item.split("="));
  if (entries.some((entry) => entry.length !== 2 || !(Number(entry[1]) > 0)))
    throw new InvalidArgumentError("It must be like news=0.5,dictionary=2.");
  return Object.fromEntries(entries.map(([name, weight]) => [name, Number(weight)]));
}

async function label(pairs: string[], { to, out, ...options }: Options): Promise<Group[]> {
  const given = (names: readonly (keyof typeof options)[]) => names.find((name) => options[name]);
  const stray =
    given(to === "formal" ? ["synthetic", "tagger", "vectors"] : ["treebank", "colloquial"]) ??
    (to === "tg" ? undefined : given(["spoken", "marked"]));
  if (stray) throw new DabiraError("INVALID_OPTION", `--${stray} does not go with --to ${to}.`);
  const { dev, synthetic, text, words, treebank, colloquial, spoken, marked, plain } = options;
  const inputs = [pairs, dev, synthetic, text, words, treebank, colloquial, spoken, marked, plain].flatMap(
    (paths) => paths ?? [],
  );
  await checkOutputs(await filesIn(out, /\.(?:bin|u16|u32)$|^(?:examples\.json|words\.txt)$/), inputs);
  if (!options.tagger && given(FOR_CHOOSER))
    throw new DabiraError("INVALID_OPTION", `--${given(FOR_CHOOSER)} needs --tagger.`);
  const { writeChooserExamples, writeExamples, writeFormalExamples } = await import("@dabira/train");
  if (to === "formal") return writeFormalExamples(out, { ...options, pairs });
  if (!options.tagger) return writeExamples(out, { ...options, to, pairs });
  const guess = createGuesser(await loadTagger(RUNTIMES.auto, await readDirection(options.tagger, to)));
  return writeChooserExamples(out, { ...options, to, pairs, guess });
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
    .option("--vectors <number>", "how many of the commonest words get a vector", number)
    .option("--tagger <folder>", "write a chooser's examples, with these models to spell unknown words")
    .option("--spoken <files...>", "with --tagger: Farsi with its phonemes, which show the ezafe")
    .option("--marked <files...>", "with --tagger: Farsi in which each ezafe is written as a kasra")
    .option("--plain <files...>", "with --tagger: text in the source language, for a teacher to label")
    .option("--trust <weights>", "with --tagger: what each category counts for in the wordbook", parseTrust)
    .option("--treebank <files...>", "with --to formal: colloquial treebanks with formal lemmas")
    .option("--colloquial <files...>", "with --to formal: colloquial text")
    .option("--seed <number>", "seeds the typing noise", number, 1)
    .action(async (pairs: string[], options: Options) => {
      const unit = options.to === "formal" || options.tagger ? "tokens" : "letters";
      for (const { name, rows, dropped, letters } of await label(pairs, options)) {
        process.stderr.write(
          `${name}: ${rows} rows, ${dropped} dropped as false pairs, ${letters} ${unit}\n`,
        );
      }
    });
}
