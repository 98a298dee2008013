import type { Block } from "@dabira/core/internal";
import type { Command } from "commander";
import { mapInOrder } from "../jobs/in-order.ts";
import { type JobFlags, widthFor, withConverter, withJobsOption } from "../jobs/pool.ts";
import { type EngineFlags, withEngineOptions } from "../text/engine.ts";
import { explanation } from "../text/explanation.ts";
import { convertFiles } from "../text/files.ts";
import { type TextFlags, textCommand } from "../text/flags.ts";

interface Flags extends TextFlags, EngineFlags, JobFlags {
  explain?: boolean;
}

function formalizeFiles(files: string[], flags: Flags): Promise<void> {
  const width = widthFor(flags.jobs);
  return withConverter("formalize", flags, flags.jobs, ({ convert, align, analyze }) => {
    const task = { label: "Formalizing", from: "fa", width } as const;
    if (flags.explain) {
      const explain = async ({ text }: Block) => ({ text, words: (await analyze(text)).edits });
      return convertFiles(files, flags, {
        ...task,
        filter: (blocks) => explanation(mapInOrder(blocks, width, explain), true),
      });
    }
    return convertFiles(files, flags, {
      ...task,
      filter: (blocks) => mapInOrder(blocks, width, ({ text }) => convert(text)),
      convert: (text) => align(text),
    });
  });
}

export function addFormalize(program: Command): void {
  const command = textCommand(program.command("formalize"))
    .description("write colloquial Farsi in the formal language")
    .option("--explain", "print each edit with its confidence, alternatives and kind")
    .action(formalizeFiles);
  withJobsOption(withEngineOptions(command, ["neural"]));
}
