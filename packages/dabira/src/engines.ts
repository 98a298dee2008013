import { checkChoice, type Engine } from "@dabira/core/internal";
import { createNeuralEngine, type NeuralOptions, neuralOptions } from "@dabira/neural/internal";
import { tableEngine } from "@dabira/rules";

export const ENGINE_NAMES = ["neural", "lite", "table"] as const;

/** Its models are code, so they are imported only when it is used, a direction at a time. */
const lazyLite: Engine = {
  name: "lite",
  async convert(segments, request) {
    const engine =
      request.to === "fa"
        ? (await import("@dabira/lite/to-fa")).liteToFarsi
        : (await import("@dabira/lite/to-tg")).liteToTajik;
    return engine.convert(segments, request);
  },
};

export interface EngineOptions extends Partial<NeuralOptions> {
  /** Default: `"neural"`. */
  engine?: (typeof ENGINE_NAMES)[number] | Engine;
}

export function chooseEngine(options: EngineOptions): Engine {
  const { engine } = options;
  if (typeof engine === "object" && typeof engine?.convert === "function") return engine;
  const neural = neuralOptions(options);
  const name = checkChoice(engine, "engine", ENGINE_NAMES) ?? "neural";
  return name === "neural" ? createNeuralEngine(neural) : { lite: lazyLite, table: tableEngine }[name];
}
