import {
  checkLanguage,
  DIGIT_STYLES,
  type NormalizeOptions,
  normalize,
  normalizeWithOffsets,
  toAligned,
} from "@dabira/core/internal";
import { type Command, Option } from "commander";
import { convertFiles } from "../text/files.ts";
import { type TextFlags, textCommand } from "../text/flags.ts";

function normalizeFiles(files: string[], flags: TextFlags & NormalizeOptions): Promise<void> {
  const { digits, diacritics } = flags;
  return convertFiles(files, flags, {
    label: "Normalizing",
    from: flags.language,
    width: 1,
    async *filter(blocks) {
      for await (const { text, language } of blocks) yield normalize(text, { language, digits, diacritics });
    },
    convert: (text, language) =>
      toAligned(normalizeWithOffsets(text, { language, digits, diacritics }), text.length),
  });
}

export function addNormalize(program: Command): void {
  textCommand(program.command("normalize"))
    .description("give Tajik or Farsi text its standard letters and half-spaces")
    .option("--language <language>", "fa or tg (default: by the script)", (value) =>
      checkLanguage(value, "--language"),
    )
    .addOption(new Option("--digits <style>", "write every digit this way").choices(DIGIT_STYLES))
    .addOption(
      new Option("--diacritics <action>", "Farsi vowel marks (default: keep)").choices(["keep", "remove"]),
    )
    .action(normalizeFiles);
}
