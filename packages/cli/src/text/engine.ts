import { DabiraError } from "@dabira/core";
import { createNeuralEngine, type Runtime } from "@dabira/neural";
import { cudaRuntime, nodeRuntime } from "@dabira/neural/node";
import { wasmRuntime } from "@dabira/neural/wasm";
import { type Command, InvalidArgumentError, Option } from "commander";
import { ENGINE_NAMES, type TransliteratorOptions } from "dabira";
import { type LlmFlags, withLlmOptions } from "../llm-flags.ts";
import { isOutside, type OutsideName, outsideEngine } from "./outside-engine.ts";

const fastestInstalled: Runtime = (options) =>
  nodeRuntime().catch((error: unknown) => {
    if (error instanceof DabiraError && error.code === "RUNTIME_MISSING") return wasmRuntime(options);
    throw error;
  });

export const RUNTIMES = { auto: fastestInstalled, node: nodeRuntime, cuda: cudaRuntime, wasm: wasmRuntime };

export interface RuntimeFlags {
  runtime: keyof typeof RUNTIMES;
  models?: string;
}

export interface EngineFlags extends RuntimeFlags, LlmFlags {
  engine: (typeof ENGINE_NAMES)[number] | OutsideName;
}

export function withRuntimeOptions(command: Command): Command {
  return command
    .addOption(
      new Option("--runtime <name>", "what runs the models; auto takes onnxruntime-node if it is installed")
        .choices(Object.keys(RUNTIMES))
        .default("auto"),
    )
    .option("--models <folder>", "a folder of models, such as to-fa and to-tg (default: the shipped ones)");
}

export function withEngineOptions(command: Command, names: readonly string[] = ENGINE_NAMES): Command {
  const choices = `${names.join(", ")}, llm:MODEL or pretrained:FOLDER`;
  const parse = (name: string): string => {
    if (names.includes(name) || isOutside(name)) return name;
    throw new InvalidArgumentError(`It must be ${choices}.`);
  };
  return withLlmOptions(withRuntimeOptions(command.option("--engine <name>", choices, parse, "neural")));
}

/** The `engine` option for these flags. */
export function engineFor(flags: EngineFlags): TransliteratorOptions["engine"] {
  const { engine, runtime, models } = flags;
  if (isOutside(engine)) return outsideEngine(engine, "transliterate", flags);
  return engine === "neural" ? createNeuralEngine({ runtime: RUNTIMES[runtime], models }) : engine;
}
