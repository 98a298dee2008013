import type { RankOptions } from "@dabira/bench/judging";
import { DabiraError } from "@dabira/core";
import type { Command } from "commander";
import { number } from "./corpus/arguments.ts";
import { type ComparisonFlags, readComparison } from "./judge/comparison.ts";

interface RankFlags extends RankOptions, Partial<ComparisonFlags> {
  report?: boolean;
  json?: boolean;
}

async function runRank(
  files: string[],
  { source, encoding, report, json, ...options }: RankFlags,
): Promise<void> {
  const { formatRankReport, rankReport, serveRanking } = await import("@dabira/bench/judging");
  if (report || json) {
    const found = rankReport(options.answers);
    process.stdout.write(`${json ? JSON.stringify(found, null, 2) : formatRankReport(found)}\n`);
    return;
  }
  if (source === undefined) {
    throw new DabiraError(
      "INVALID_OPTION",
      "Name the texts that were rewritten with --source, or ask for --report.",
    );
  }
  const { url } = await serveRanking(
    await readComparison(files, { source, encoding }, options.answers),
    options,
  );
  process.stdout.write(`${url}\n`);
  process.stderr.write(
    `Raters open that address. Answers go to ${options.answers}; Ctrl-C stops, and the same command goes on.\n`,
  );
}

export function addRank(program: Command): void {
  program
    .command("rank")
    .description("serve a page where people rank systems' outputs, and report their answers")
    .argument("[outputs...]", "a file for each system, line for line with the source")
    .option("-s, --source <file>", "the texts that were rewritten, one a line")
    .option("--answers <file>", "takes each answer as it is given", "answers.jsonl")
    .option("--raters <count>", "raters for each item", number, 2)
    .option("--port <number>", "0 takes any free one", number, 8741)
    .option("--host <address>", "listen there, for raters on other machines (default: loopback)")
    .option("--encoding <name>", "the encoding of the files (default: utf-8)")
    .option("--report", "print top-1, 2 and 3 by length band from the answers, and serve nothing")
    .option("--json", "print that report as JSON, unrounded")
    .addHelpText(
      "after",
      "\nExample:\n  dabira rank ours.txt theirs.txt --source colloquial.txt\n  dabira rank --report",
    )
    .action(runRank);
}
