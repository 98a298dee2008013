import { DabiraError } from "@dabira/core";
import type { ReadPairsOptions, Sides, SkippedLine, Source } from "@dabira/corpus";
import { type Command, Option } from "commander";
import { withProgress } from "../../progress.ts";
import { column, list } from "./arguments.ts";
import { count, say } from "./report.ts";

export interface InputFlags extends Omit<ReadPairsOptions, "onBytes" | "onSkip"> {
  parallel?: boolean;
}

/** Adds a command that reads pairs. */
export function pairCommand(
  corpus: Command,
  name: string,
  files = "TSV, CSV or JSON Lines files, or folders of them; - is stdin",
): Command {
  return corpus
    .command(name)
    .argument("<files...>", files)
    .optionsGroup("Reading:")
    .option("--parallel", "the files are two texts that match line by line")
    .option("--tg <column>", "the Tajik column, by header or number (default: by header or script)")
    .option("--fa <column>", "the Farsi column, likewise")
    .option("--columns <a,b>", "the two columns of other pairs, such as colloquial,formal", (text) =>
      list(text).map(column),
    )
    .addOption(
      new Option("--format <format>", "default: by name and content").choices(["tsv", "csv", "jsonl"]),
    )
    .option("--separator <character>", "default: tab, comma, semicolon or bar", (text) =>
      /^(tab|\\t)$/.test(text) ? "\t" : text,
    )
    .option("--header", "the first row is a header")
    .option("--no-header", "the first row is a pair")
    .option("--quoted", "quotes wrap cells")
    .option("--no-quoted", "quotes are plain text")
    .option("--skip-ragged", "count and skip rows with too few or too many cells")
    .option("--encoding <name>", "such as utf-16le (default: utf-8)")
    .optionsGroup("Options:");
}

export function sourceOf(files: readonly string[], { parallel }: InputFlags): Source {
  if (!parallel) return files;
  if (files.length !== 2)
    throw new DabiraError("INVALID_OPTION", `--parallel takes two files, not ${files.length}.`);
  return { parallel: files as Sides };
}

/** Counts skipped lines while `work` runs, and then says how many there were. */
export async function withSkips<T>(work: (onSkip: (skipped: SkippedLine) => void) => Promise<T>): Promise<T> {
  const skips = new Map<string, { first: SkippedLine; size: number }>();
  const result = await work((skipped) => {
    const known = skips.get(skipped.reason);
    if (known) known.size++;
    else skips.set(skipped.reason, { first: skipped, size: 1 });
  });
  for (const [reason, { first, size }] of skips) {
    say(
      `Skipped ${count(size, `${reason} line`)} (${size > 1 ? "first: " : ""}${first.path}, line ${first.line}).`,
    );
  }
  return result;
}

/** Runs `work` with the reader's options, under a progress bar for `paths`, a file once for each time it is read. */
export function reading<T>(
  label: string,
  paths: readonly string[],
  flags: InputFlags,
  work: (options: ReadPairsOptions) => Promise<T>,
): Promise<T> {
  const { tg, fa, columns, format, separator, header, quoted, skipRagged, encoding } = flags;
  const options = { tg, fa, columns, format, separator, header, quoted, skipRagged, encoding };
  return withSkips((onSkip) =>
    withProgress(label, paths, (onBytes) => work({ ...options, onBytes, onSkip })),
  );
}
