import { DabiraError, messageOf } from "@dabira/core/internal";
import { type ReadOptions, readLines } from "@dabira/core/node";
import type { Batches, Format } from "@dabira/corpus";
import type { Command } from "commander";
import { chatClientFor, type LlmFlags, withLlmOptions } from "../../llm-flags.ts";
import { withProgress } from "../../progress.ts";
import { checkOutputs, sayWritten, targetOf, withFormat } from "./output.ts";
import { count, say } from "./report.ts";

interface Flags extends LlmFlags {
  model: string;
  pivot: string;
  out: string;
  outFormat?: Format | "parallel";
  journal?: string;
  encoding?: string;
}

const COLUMNS = ["colloquial", "formal"] as const;

async function* linesOf(files: readonly string[], options: ReadOptions): AsyncGenerator<string[]> {
  for (const file of files) yield* readLines(file, options);
}

async function run(files: string[], flags: Flags): Promise<void> {
  const { backTranslate, chatTranslator, writePairs } = await import("@dabira/corpus/internal");
  const { pivot, out, encoding, journal = `${out}.journal.jsonl` } = flags;
  if (out === "-" && !flags.journal)
    throw new DabiraError("INVALID_OPTION", "With --out -, name a --journal to resume from.");
  const target = targetOf({ ...flags, columns: COLUMNS });
  await checkOutputs([target, journal], files, { cache: flags.cache, engine: `llm:${flags.model}` });

  const translate = chatTranslator(await chatClientFor(flags.model, flags));
  let skipped = 0;
  let failure: { error: unknown } | undefined;

  /** Ends quietly if the endpoint fails after some rows, so that those are written. */
  async function* finishedRows(rows: Batches): Batches {
    let hasRows = false;
    try {
      for await (const batch of rows) {
        hasRows = true;
        yield batch;
      }
    } catch (error) {
      if (!hasRows || (error as DabiraError).code !== "NETWORK_ERROR") throw error;
      failure = { error };
    }
  }

  const written = await withProgress("Translating", files, (onBytes) => {
    const rows = backTranslate(linesOf(files, { encoding, onBytes }), {
      translate,
      pivot,
      journal,
      onSkip: () => skipped++,
    });
    return writePairs(target, finishedRows(rows), { columns: COLUMNS });
  });
  sayWritten(written);
  if (skipped > 0)
    say(
      `No translation came for ${count(skipped, "sentence")}. To ask again for those, run it again with --no-cache.`,
    );
  if (failure)
    throw new DabiraError("NETWORK_ERROR", `${messageOf(failure.error)} The same command goes on from here.`);
}

export function addBackTranslate(corpus: Command): void {
  const command = corpus
    .command("back-translate")
    .description("pair colloquial Farsi with formal Farsi, through an LLM and a pivot language")
    .argument("<files...>", "text files with a sentence on each line; - is stdin")
    .requiredOption("--model <name>", "the model that the endpoint is to run")
    .requiredOption("-o, --out <file>", "the file of pairs")
    .option("--pivot <language>", "the language to pass through", "en")
    .option("--journal <file>", "keeps each translation, to resume from (default: OUT.journal.jsonl)")
    .option("--encoding <name>", "such as utf-16le (default: utf-8)");
  withLlmOptions(withFormat(command)).action(run);
}
