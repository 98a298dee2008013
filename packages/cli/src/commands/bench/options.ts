import type { Config } from "@dabira/bench/experiment";
import { type Command, InvalidArgumentError, Option } from "commander";
import { RUNTIMES, type RuntimeFlags } from "../../text/engine.ts";
import { column, list, number, withCategories } from "../corpus/arguments.ts";
import type { InputFlags } from "../corpus/input.ts";

type Overrides = Pick<Config, "preset" | "to" | "seeds" | "minutes" | "by" | "jobs" | "timeout" | "python">;

export interface BenchFlags extends InputFlags, Overrides, Pick<RuntimeFlags, "runtime"> {
  out: string;
  config?: string;
  systems?: string[];
  command?: { name: string; command: string }[];
  test?: string;
  dev?: string;
  strict?: boolean;
}

function addCommand(text: string, earlier: BenchFlags["command"] = []): BenchFlags["command"] {
  const [, name, command] = /^([^\s=]+)=(.+)$/s.exec(text) ?? [];
  if (name && command) return [...earlier, { name, command }];
  throw new InvalidArgumentError("Give a name and a command, such as 'mine=python convert.py {to}'.");
}

export function withBenchOptions(command: Command): Command {
  return withCategories(command)
    .requiredOption("--out <folder>", "gets a file for each run, and report.html; finished runs are skipped")
    .option("--systems <names>", "such as table,lite,neural, or lstm,parstranslit,tagger to train", list)
    .option("--command <name=line>", "an outside system, lines in and lines out; can be repeated", addCommand)
    .option("--config <file>", "a JSON file of systems, sampling and training; these options win over it")
    .addOption(new Option("--preset <name>", "a paper's protocol").choices(["arabov", "parstranslit"]))
    .option("--test <file>", "score on these rows, and train on the whole corpus")
    .option("--dev <file>", "with --test, the rows that training is checked on")
    .option("--to <columns>", "fa, tg or both (default: both, or the second of --columns)", (text) =>
      list(text).map(column),
    )
    .option("--seeds <numbers>", "such as 42,43,44 (default: 42)", (text) => list(text).map(number))
    .option("--minutes <number>", "the CPU time that each run may train for", number)
    .option("--strict", "score the text as it is, and not folded")
    .option("--jobs <number>", "runs at once (default: 1)", number)
    .option("--timeout <seconds>", "stop a system that writes nothing for this long (default: 300)", number)
    .option("--python <path>", "the Python that has the training package (default: .venv's, or PATH's)")
    .addOption(
      new Option("--runtime <name>", "what runs the models").choices(Object.keys(RUNTIMES)).default("auto"),
    );
}
