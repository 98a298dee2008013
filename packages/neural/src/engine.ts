import type { Conversion, Engine, EngineRequest, Language } from "@dabira/core";
import { type Direction, loadDirection } from "./model/direction.ts";
import { createLoader } from "./model/loader.ts";
import type { ModelFolder } from "./model/locations.ts";
import type { Runtime, RuntimeOptions } from "./runtime.ts";

export interface NeuralOptions extends RuntimeOptions {
  runtime: Runtime;
  /** Default: the models in this package. */
  models?: ModelFolder;
}

/** Each segment is read on its own, so that its answer does not depend on the others. */
async function convertEach(
  model: Direction,
  segments: readonly string[],
  request: EngineRequest,
): Promise<Conversion[]> {
  const conversions: Conversion[] = [];
  for (const segment of segments) conversions.push(await model.convert(segment, request));
  return conversions;
}

/**
 * The trained networks as an engine. Each direction is loaded at its first use.
 *
 * @example
 * const engine = createNeuralEngine({ runtime: wasmRuntime });
 * const [{ text }] = await engine.convert(["салом"], { to: "fa" }); // "سلام"
 */
export function createNeuralEngine({ runtime, models, wasm }: NeuralOptions): Engine {
  const { use, dispose } = createLoader((to: Language) => loadDirection(() => runtime({ wasm }), models, to));
  return {
    name: "neural",
    convert: async (segments, request) =>
      segments.length === 0
        ? []
        : use(request.to, (model) => convertEach(model, segments, request), request.signal),
    dispose,
  };
}
