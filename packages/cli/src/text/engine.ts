import { DabiraError, type Engine } from "@dabira/core";
import { createNeuralEngine, type Runtime } from "@dabira/neural";
import { nodeRuntime } from "@dabira/neural/node";
import { wasmRuntime } from "@dabira/neural/wasm";
import { type Command, Option } from "commander";
import { ENGINE_NAMES } from "dabira";

const fastestInstalled: Runtime = () =>
  nodeRuntime().catch((error: unknown) => {
    if (error instanceof DabiraError && error.code === "RUNTIME_MISSING") return wasmRuntime();
    throw error;
  });

const RUNTIMES = { auto: fastestInstalled, node: nodeRuntime, wasm: wasmRuntime };

export interface EngineFlags {
  engine: (typeof ENGINE_NAMES)[number];
  runtime: keyof typeof RUNTIMES;
  models?: string;
}

export function withEngineOptions(command: Command): Command {
  return command
    .addOption(
      new Option("--engine <name>", "what converts the letters").choices(ENGINE_NAMES).default("neural"),
    )
    .addOption(
      new Option("--runtime <name>", "what runs the models; auto takes onnxruntime-node if it is installed")
        .choices(Object.keys(RUNTIMES))
        .default("auto"),
    )
    .option("--models <folder>", "a folder that holds to-fa and to-tg (default: the shipped models)");
}

/** The `engine` option for these flags. */
export function engineFor({ engine, runtime, models }: EngineFlags): Engine | EngineFlags["engine"] {
  return engine === "neural" ? createNeuralEngine({ runtime: RUNTIMES[runtime], models }) : engine;
}
