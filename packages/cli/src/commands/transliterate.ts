import {
  type Block,
  checkLanguage,
  DabiraError,
  DIGIT_STYLES,
  type DigitStyle,
  EZAFE_STYLES,
  type EzafeStyle,
  type Language,
  LOAN_STYLES,
  type LoanStyle,
  otherLanguage,
} from "@dabira/core/internal";
import { type Command, Option } from "commander";
import { mapInOrder } from "../jobs/in-order.ts";
import { type JobFlags, widthFor, withConverter, withJobsOption } from "../jobs/pool.ts";
import { type EngineFlags, withEngineOptions } from "../text/engine.ts";
import { explanation } from "../text/explanation.ts";
import { convertFiles } from "../text/files.ts";
import { type TextFlags, textCommand } from "../text/flags.ts";
import { readLexicons } from "../text/lexicon-file.ts";
import { isOutside } from "../text/outside-engine.ts";
import { type ReviewFlags, withReviewOptions } from "../text/review-files.ts";

interface Flags extends TextFlags, ReviewFlags, EngineFlags, JobFlags {
  to?: Language;
  lexicon?: string;
  digits?: DigitStyle;
  ezafe?: EzafeStyle;
  loans?: LoanStyle;
  verse?: boolean;
  formalize?: boolean;
  explain?: boolean;
}

async function transliterateFiles(files: string[], flags: Flags, command: Command): Promise<void> {
  if (process.argv.length <= 2 && process.stdin.isTTY) command.help();
  if (flags.review && (flags.engine === "table" || isOutside(flags.engine))) {
    throw new DabiraError(
      "INVALID_OPTION",
      `--review needs another engine: ${flags.engine} gives no confidences.`,
    );
  }
  const lexicons = flags.lexicon ? await readLexicons(flags.lexicon) : undefined;
  const width = widthFor(flags.jobs);
  await withConverter("transliterate", { ...flags, lexicons }, flags.jobs, ({ convert, align, analyze }) => {
    const task = {
      label: "Transliterating",
      from: flags.to && otherLanguage(flags.to),
      width,
      holdsVerse: flags.verse !== false,
    };
    if (flags.explain) {
      const explain = async ({ text, language }: Block) => ({
        text,
        words: language ? (await analyze(text, otherLanguage(language))).words : [],
      });
      return convertFiles(files, flags, {
        ...task,
        filter: (blocks) => explanation(mapInOrder(blocks, width, explain)),
      });
    }
    return convertFiles(files, flags, {
      ...task,
      filter: (blocks) =>
        mapInOrder(blocks, width, async ({ text, language }) =>
          language ? convert(text, otherLanguage(language)) : text,
        ),
      convert: (text, from) => (flags.review ? analyze : align)(text, otherLanguage(from)),
    });
  });
}

export function addTransliterate(program: Command): void {
  textCommand(program)
    .description("Transliterate Persian between Tajik Cyrillic and Perso-Arabic.")
    .option("--to <language>", "fa or tg (default: the one that the text is not in)", (to) =>
      checkLanguage(to, "--to"),
    )
    .option("--formalize", "make colloquial Farsi formal before it is written in Tajik")
    .option("--lexicon <file>", "spellings that always win: a table of pairs, or a JSON object")
    .addOption(
      new Option("--digits <style>", "default: persian in Farsi, ascii in Tajik").choices(DIGIT_STYLES),
    )
    .addOption(
      new Option("--ezafe <style>", "the ezafe after a silent he (default: none)").choices(EZAFE_STYLES),
    )
    .addOption(
      new Option(
        "--loans <style>",
        "loans and names as readers write them, or as they sound (default: standard)",
      ).choices(LOAN_STYLES),
    )
    .option("--verse", "read every line of Farsi as verse (default: only runs of lines that share a metre)")
    .option("--no-verse", "read no line as verse")
    .addOption(
      new Option("--explain", "print each word with its confidence and alternatives").conflicts([
        "review",
        "corrections",
      ]),
    )
    .action(transliterateFiles);
  withJobsOption(withEngineOptions(withReviewOptions(program)));
}
