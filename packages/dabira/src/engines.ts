import { checkChoice, DabiraError, describe, type Engine } from "@dabira/core";
import { createNeuralEngine, type NeuralOptions } from "@dabira/neural";
import { wasmRuntime } from "@dabira/neural/wasm";
import { tableEngine } from "@dabira/rules";

export const ENGINE_NAMES = ["neural", "lite", "table"] as const;

/** Its models are code, so they are imported only when it is used, a direction at a time. */
const lazyLite: Engine = {
  name: "lite",
  async convert(segments, request) {
    const engine =
      request.to === "fa"
        ? (await import("@dabira/rules/lite/to-fa")).liteToFarsi
        : (await import("@dabira/rules/lite/to-tg")).liteToTajik;
    return engine.convert(segments, request);
  },
};

export interface EngineOptions extends Partial<NeuralOptions> {
  /** Default: `"neural"`. */
  engine?: (typeof ENGINE_NAMES)[number] | Engine;
}

/** What runs the models and where they are, checked and with the defaults. */
export function neuralOptions({
  runtime = wasmRuntime,
  models,
  wasm,
}: Partial<NeuralOptions>): NeuralOptions {
  if (typeof runtime === "function") return { runtime, models, wasm };
  const advice = 'Import one from "dabira/node" or "dabira/webgpu", or leave it out.';
  throw new DabiraError(
    "INVALID_OPTION",
    `"runtime" must be a function, not ${describe(runtime)}. ${advice}`,
  );
}

export function chooseEngine(options: EngineOptions): Engine {
  const { engine } = options;
  if (typeof engine === "object" && typeof engine?.convert === "function") return engine;
  const neural = neuralOptions(options);
  const name = checkChoice(engine, "engine", ENGINE_NAMES) ?? "neural";
  return name === "neural" ? createNeuralEngine(neural) : { lite: lazyLite, table: tableEngine }[name];
}
