import { type Command, InvalidArgumentError, Option } from "commander";

const METRICS_HELP = `
Metrics (* by default):
  chrf++ *, chrf, bleu *, ter *   as sacreBLEU gives them
  mean-edit-distance *            character edits for each line
  normalized-cer *, wer *         edits for each reference character, or word
  exact-match *, exact-match-no-spaces, meteor
  corrections                     what an editor must change in 100 words, on Tajik
  ezafe                           precision, recall and F1, on Tajik
  errors                          wrong words by kind, on Tajik or Farsi

Example:
  dabira score old.txt new.txt --reference ref.txt --fold`;

function wholeNumber(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError("Expected a whole number.");
  return Number(value);
}

const addPath = (path: string, paths: string[] = []): string[] => [...paths, path];
const addNames = (list: string, names: string[] = []): string[] => [
  ...names,
  ...(list.toLowerCase().match(/[^,\s]+/g) ?? []),
];

export function addScore(program: Command): void {
  program
    .command("score")
    .description("score output against references, and compare systems")
    .argument(
      "[hypotheses...]",
      "a file for each system, one segment a line; the first is the baseline (default: stdin)",
    )
    .requiredOption("-r, --reference <file>", "the references, line for line; repeat for several", addPath)
    .option("-m, --metrics <names>", "the metrics, separated by commas", addNames)
    .option("--fold", "keep only lower-case Tajik and Farsi letters, as the ParsTranslit paper does")
    .addOption(
      new Option("--tokenize <name>", "BLEU's tokenizer")
        .choices(["13a", "intl", "zh", "char", "none"])
        .default("13a"),
    )
    .option("--categories <file>", "the category of each line, for scores by category")
    .option("--intervals", "give 95% intervals for a single system too")
    .option("--resamples <count>", "bootstrap resamples (default: 2000)", wholeNumber)
    .option("--seed <number>", "the bootstrap's seed (default: 12345)", wholeNumber)
    .option("--encoding <name>", "the encoding of the files (default: utf-8)")
    .option("--json", "print JSON, unrounded")
    .addHelpText("after", METRICS_HELP)
    .action(async (files, flags) => (await import("./score/run.ts")).runScore(files, flags));
}
