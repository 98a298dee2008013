import { checkLanguage, DIGIT_STYLES, type NormalizeOptions, normalize } from "@dabira/core";
import { type Command, Option } from "commander";
import { runFilter, type TextFlags, textCommand, withLanguage } from "../text/files.ts";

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
    .action((files: string[], flags: TextFlags & NormalizeOptions) =>
      runFilter("Normalizing", files, flags, async function* (pieces) {
        for await (const { text, language } of withLanguage(pieces, flags.language)) {
          yield normalize(text, { language, digits: flags.digits, diacritics: flags.diacritics });
        }
      }),
    );
}
