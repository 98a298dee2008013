import { DabiraError } from "@dabira/core";
import type { CatalogueEntry, FetchOptions } from "@dabira/corpus";
import type { Command } from "commander";
import { withProgress } from "../../progress.ts";
import { number } from "./arguments.ts";
import { withSkips } from "./input.ts";
import { checkOutputs, type OutputFlags, sayWritten, targetOf, withFormat } from "./output.ts";
import { say } from "./report.ts";

type Flags = Partial<OutputFlags> & FetchOptions & { all?: boolean };

function listing({ name, category, licence, repository, files, unpaired }: CatalogueEntry): string {
  const checksum = files.every(({ sha256 }) => sha256) ? "checksum" : "no checksum";
  return `${name.padEnd(27)}${category}; ${repository}; licence: ${licence}; ${checksum}${unpaired ? `; ${unpaired}` : ""}\n`;
}

async function run(names: string[], { all, out, outFormat, ...options }: Flags): Promise<void> {
  const { CATALOGUE, fetchCorpus, fetchPairs, findCorpus, writePairs } = await import(
    "@dabira/corpus/internal"
  );
  const entries = [
    ...new Set([...names.map(findCorpus), ...CATALOGUE.filter((entry) => all && !entry.unpaired)]),
  ];
  if (entries.length === 0) {
    if (out) throw new DabiraError("INVALID_OPTION", "Name the corpora to fetch, or give --all.");
    return void process.stdout.write(CATALOGUE.map(listing).join(""));
  }
  for (const entry of entries) {
    say(`${entry.name}, from ${entry.repository}. Licence: ${entry.licence}.`);
    const paths = await withProgress(entry.name, [], (onBytes) =>
      fetchCorpus(entry, { ...options, onBytes }),
    );
    if (out) await checkOutputs([targetOf({ out, outFormat })], paths);
    else process.stdout.write(`${paths.join("\n")}\n`);
  }
  if (!out) return;
  sayWritten(
    await withSkips((onSkip) =>
      writePairs(targetOf({ out, outFormat }), fetchPairs(entries, { ...options, onSkip })),
    ),
  );
}

export function addFetch(corpus: Command): void {
  const command = corpus
    .command("fetch")
    .description("list the public corpora, or download some")
    .argument("[names...]", "from the list")
    .option("--all", "all that are Tajik-Farsi pairs")
    .option("--cache <folder>", "default: ~/.cache/dabira/corpora")
    .option("--mirror <url>", "a server with the files at URL/OWNER/REPOSITORY/COMMIT/PATH")
    .option("--retries <number>", "default: 3", number)
    .option("-o, --out <file>", "join their rows there; without it, the cached files are named");
  withFormat(command).action(run);
}
