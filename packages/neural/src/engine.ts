import type { Engine, Language } from "@dabira/core";
import { createLoader } from "./model/loader.ts";
import type { ModelFolder } from "./model/locations.ts";
import { loadTagger } from "./model/tagger.ts";
import type { Runtime, RuntimeOptions } from "./runtime.ts";
import { tag } from "./tag.ts";

export interface NeuralOptions extends RuntimeOptions {
  runtime: Runtime;
  /** Default: the models in this package. */
  models?: ModelFolder;
}

/**
 * The trained taggers as an engine. Each direction is loaded at its first use.
 *
 * @example
 * const engine = createNeuralEngine({ runtime: wasmRuntime });
 * const [{ text }] = await engine.convert(["салом"], { to: "fa" }); // "سلام"
 */
export function createNeuralEngine({ runtime, models, wasm }: NeuralOptions): Engine {
  const { use, dispose } = createLoader((to: Language) => loadTagger(() => runtime({ wasm }), models, to));
  return {
    name: "neural",
    convert: async (segments, request) =>
      segments.length === 0
        ? []
        : use(request.to, (tagger) => tag(tagger, segments, request), request.signal),
    dispose,
  };
}
