import { DabiraError, type Engine } from "@dabira/core";
import { createNeuralEngine, type Runtime } from "@dabira/neural";
import { cudaRuntime, nodeRuntime } from "@dabira/neural/node";
import { wasmRuntime } from "@dabira/neural/wasm";
import { type Command, InvalidArgumentError, Option } from "commander";
import { ENGINE_NAMES, type TransliteratorOptions } from "dabira";
import { type LlmFlags, withLlmOptions } from "../commands/judge/llm-flags.ts";
import { namedEngine } from "../commands/judge/named-engine.ts";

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

type OutsideEngine = `${"llm" | "pretrained"}:${string}`;

export interface EngineFlags extends RuntimeFlags, LlmFlags {
  engine: (typeof ENGINE_NAMES)[number] | OutsideEngine;
}

/** Such an engine shares out its own work, and keeps one cache, so it is used from one process. */
export const isOutside = (engine: unknown): engine is OutsideEngine =>
  /^(llm|pretrained):./.test(String(engine));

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

/** An LLM or a fine-tuned model, loaded at its first use. */
export function outsideEngine(flags: EngineFlags, task: "transliterate" | "formalize"): Engine {
  let loading: Promise<Engine | undefined> | undefined;
  return {
    name: flags.engine,
    async convert(segments, request) {
      loading ??= namedEngine(flags.engine, task, flags);
      return (await loading)!.convert(segments, request);
    },
  };
}

/** The `engine` option for these flags. */
export function engineFor(flags: EngineFlags): TransliteratorOptions["engine"] {
  const { engine, runtime, models } = flags;
  if (isOutside(engine)) return outsideEngine(flags, "transliterate");
  return engine === "neural" ? createNeuralEngine({ runtime: RUNTIMES[runtime], models }) : engine;
}
