import {
  checkLanguage,
  DIGIT_STYLES,
  type DigitStyle,
  EZAFE_STYLES,
  type EzafeStyle,
  type Language,
  otherLanguage,
} from "@dabira/core";
import { type Command, Option } from "commander";
import { mapInOrder } from "../jobs/in-order.ts";
import { type JobFlags, widthFor, withConverter, withJobsOption } from "../jobs/pool.ts";
import { type EngineFlags, withEngineOptions } from "../text/engine.ts";
import { explanation } from "../text/explanation.ts";
import { runFilter, type TextFlags, textCommand, withLanguage } from "../text/files.ts";
import { readLexicons } from "../text/lexicon-file.ts";

interface Flags extends TextFlags, EngineFlags, JobFlags {
  to?: Language;
  lexicon?: string;
  digits?: DigitStyle;
  ezafe?: EzafeStyle;
  explain?: boolean;
}

async function transliterateFiles(files: string[], flags: Flags, command: Command): Promise<void> {
  if (process.argv.length <= 2 && process.stdin.isTTY) command.help();
  const lexicons = flags.lexicon ? await readLexicons(flags.lexicon, flags.encoding) : undefined;
  const width = widthFor(flags.jobs);
  await withConverter("transliterate", { ...flags, lexicons }, flags.jobs, ({ convert, analyze }) =>
    runFilter("Transliterating", files, flags, (pieces) => {
      const blocks = withLanguage(pieces, flags.to && otherLanguage(flags.to));
      if (!flags.explain) {
        return mapInOrder(blocks, width, async ({ text, language }) =>
          language ? convert(text, otherLanguage(language)) : text,
        );
      }
      return explanation(
        mapInOrder(blocks, width, async ({ text, language }) => ({
          text,
          words: language ? (await analyze(text, otherLanguage(language))).words : [],
        })),
      );
    }),
  );
}

export function addTransliterate(program: Command): void {
  textCommand(program)
    .description("Transliterate Persian between Tajik Cyrillic and Perso-Arabic.")
    .option("--to <language>", "fa or tg (default: the one that the text is not in)", (to) =>
      checkLanguage(to, "--to"),
    )
    .option("--lexicon <file>", "spellings that always win: a table of pairs, or a JSON object")
    .addOption(
      new Option("--digits <style>", "default: persian in Farsi, ascii in Tajik").choices(DIGIT_STYLES),
    )
    .addOption(
      new Option("--ezafe <style>", "the ezafe after a silent he (default: none)").choices(EZAFE_STYLES),
    )
    .option("--explain", "print each word with its confidence and alternatives")
    .action(transliterateFiles);
  withJobsOption(withEngineOptions(program));
}
