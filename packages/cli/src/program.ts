import { messageOf } from "@dabira/core/internal";
import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { addBench } from "./commands/bench.ts";
import { addCorpus } from "./commands/corpus/index.ts";
import { addFormalize } from "./commands/formalize.ts";
import { addJudge } from "./commands/judge.ts";
import { addNormalize } from "./commands/normalize.ts";
import { addRank } from "./commands/rank.ts";
import { addRestore } from "./commands/restore.ts";
import { addScan } from "./commands/scan.ts";
import { addScore } from "./commands/score.ts";
import { addTransliterate } from "./commands/transliterate.ts";

function createProgram(): Command {
  const program = new Command("dabira").exitOverride().enablePositionalOptions();
  program.version(version);
  addTransliterate(program);
  addFormalize(program);
  addNormalize(program);
  addRestore(program);
  addScan(program);
  addScore(program);
  addCorpus(program);
  addBench(program);
  addRank(program);
  addJudge(program);
  return program;
}

/** Runs the command with these arguments, and gives its exit code. */
export async function run(args: readonly string[]): Promise<number> {
  try {
    await createProgram().parseAsync(args, { from: "user" });
    return 0;
  } catch (error) {
    // Commander has printed its own message.
    if (error instanceof CommanderError) return error.exitCode;
    process.stderr.write(`dabira: ${messageOf(error)}\n`);
    return 1;
  }
}
