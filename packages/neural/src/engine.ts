import type { Engine, Language } from "@dabira/core";
import type { ModelFolder } from "./model/locations.ts";
import { loadTagger, type Tagger } from "./model/tagger.ts";
import type { Runtime } from "./runtime.ts";
import { tag } from "./tag.ts";

export interface NeuralOptions {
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
export function createNeuralEngine({ runtime, models }: NeuralOptions): Engine {
  const loaded = new Map<Language, Promise<Tagger>>();
  const running = new Set<Promise<unknown>>();

  function taggerFor(to: Language): Promise<Tagger> {
    const tagger =
      loaded.get(to) ??
      loadTagger(runtime, models, to).catch((error: unknown) => {
        // So that the next call tries again.
        loaded.delete(to);
        throw error;
      });
    loaded.set(to, tagger);
    return tagger;
  }

  return {
    name: "neural",
    async convert(segments, { to, explain = false }) {
      if (segments.length === 0) return [];
      const work = taggerFor(to).then((tagger) => tag(tagger, segments, explain));
      running.add(work);
      return work.finally(() => running.delete(work));
    },
    async dispose() {
      const taggers = [...loaded.values()];
      loaded.clear();
      await Promise.allSettled(running);
      await Promise.allSettled(taggers.map(async (tagger) => (await tagger).release()));
    },
  };
}
