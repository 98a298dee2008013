import { resolve } from "node:path";
import { DabiraError } from "@dabira/core";
import { isSameFile, writeAside } from "@dabira/core/node";
import type { Command } from "commander";
import { chatClientFor, type LlmFlags, withLlmOptions } from "../llm-flags.ts";
import { type ComparisonFlags, readComparison } from "./judge/comparison.ts";

interface JudgeFlags extends ComparisonFlags, LlmFlags {
  model: string;
  out?: string;
  json?: boolean;
}

function showProgress(done: number, total: number): void {
  if (process.stderr.isTTY) process.stderr.write(done < total ? `${done} of ${total} replies\r` : "\x1b[K");
}

async function runJudge(first: string, second: string, flags: JudgeFlags): Promise<void> {
  const { formatJudgeReport, judge, judgeReport } = await import("@dabira/bench/judging");
  const { userReplyCache } = await import("@dabira/bench/llm");
  const { model, out, json, cache = userReplyCache() } = flags;
  const client = await chatClientFor(model.replace(/^llm:/, ""), flags);
  const comparison = await readComparison([first, second], flags, out);
  if (out && cache && (resolve(out) === resolve(cache) || (await isSameFile(out, cache)))) {
    throw new DabiraError("INVALID_OPTION", "--out would replace the replies in --cache. Name another file.");
  }
  const judgement = await judge(comparison, { client, onProgress: showProgress });
  const report = judgeReport(judgement);
  process.stdout.write(`${json ? JSON.stringify(report, null, 2) : formatJudgeReport(report)}\n`);
  if (out) await writeAside(out, `${JSON.stringify({ ...report, ...judgement }, null, 2)}\n`);
}

export function addJudge(program: Command): void {
  const command = program
    .command("judge")
    .description("have an LLM grade two systems' formal outputs, in both orders")
    .argument("<first>", "one system's outputs, line for line with the source")
    .argument("<second>", "the other's")
    .requiredOption("-s, --source <file>", "the colloquial texts, one a line")
    .requiredOption("--model <name>", "the judge; the texts are sent to its endpoint")
    .option("-o, --out <file>", "write the report with every verdict there, as JSON")
    .option("--encoding <name>", "the encoding of the files (default: utf-8)")
    .option("--json", "print JSON, unrounded");
  withLlmOptions(command).action(runJudge);
}
