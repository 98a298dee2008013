import { setFlagsFromString } from "node:v8";
import { DabiraError, type Engine } from "@dabira/core";
import { createNeuralEngine, type Runtime } from "@dabira/neural";
import { cudaRuntime, nodeRuntime } from "@dabira/neural/node";
import { wasmRuntime } from "@dabira/neural/wasm";
import { type Command, Option } from "commander";
import { ENGINE_NAMES } from "dabira";

const quickWasm: Runtime = (options) => {
  // V8 would optimize huge functions that run only at start-up, and Node waits a second for that before it exits.
  setFlagsFromString("--wasm-tiering-budget=20000000");
  return wasmRuntime(options);
};

const fastestInstalled: Runtime = (options) =>
  nodeRuntime().catch((error: unknown) => {
    if (error instanceof DabiraError && error.code === "RUNTIME_MISSING") return quickWasm(options);
    throw error;
  });

export const RUNTIMES = { auto: fastestInstalled, node: nodeRuntime, cuda: cudaRuntime, wasm: quickWasm };

export interface RuntimeFlags {
  runtime: keyof typeof RUNTIMES;
  models?: string;
}

export interface EngineFlags extends RuntimeFlags {
  engine: (typeof ENGINE_NAMES)[number];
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

export function withEngineOptions(command: Command): Command {
  return withRuntimeOptions(
    command.addOption(
      new Option("--engine <name>", "what converts the letters").choices(ENGINE_NAMES).default("neural"),
    ),
  );
}

/** The `engine` option for these flags. */
export function engineFor({ engine, runtime, models }: EngineFlags): Engine | EngineFlags["engine"] {
  return engine === "neural" ? createNeuralEngine({ runtime: RUNTIMES[runtime], models }) : engine;
}
