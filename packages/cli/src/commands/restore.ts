import { toAligned } from "@dabira/core/internal";
import type { Command } from "commander";
import { restoreLetters } from "dabira";
import { convertFiles } from "../text/files.ts";
import { type TextFlags, textCommand } from "../text/flags.ts";

function restoreFiles(files: string[], flags: TextFlags): Promise<void> {
  return convertFiles(files, flags, {
    label: "Restoring",
    from: "tg",
    width: 1,
    async *filter(blocks) {
      for await (const { text } of blocks) yield restoreLetters(text);
    },
    convert: async (text) => toAligned({ text: await restoreLetters(text) }, text.length),
  });
}

export function addRestore(program: Command): void {
  textCommand(program.command("restore"))
    .description("put ғ ӣ қ ӯ ҳ ҷ back into Tajik that was typed on a Russian keyboard")
    .action(restoreFiles);
}
