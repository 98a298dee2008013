import {
  type Conversion,
  convert,
  type Engine,
  type EngineRequest,
  type Language,
  runAsync,
} from "@dabira/core/internal";
import { plannerFor } from "@dabira/lite/lazy";
import { ENGINES, type Opening } from "./engines.ts";

export type Convert = (texts: readonly string[]) => Promise<string[]>;

type Context = Pick<Opening, "runtime" | "onFailure">;

export interface Request extends Omit<Opening, keyof Context> {
  to: string;
}

/** Makes one call of those that come at once with the same request, since some engines are faster in batches. */
function batching(engine: Engine): Engine {
  const batches = new Map<string, { segments: string[]; answers: Promise<Conversion[]> }>();
  function batchFor(request: EngineRequest) {
    const key = JSON.stringify(request);
    if (!batches.has(key)) {
      const segments: string[] = [];
      const answers = Promise.resolve().then(() => {
        batches.delete(key);
        return engine.convert(segments, request);
      });
      batches.set(key, { segments, answers });
    }
    return batches.get(key)!;
  }
  return {
    name: engine.name,
    async convert(segments, request) {
      const batch = batchFor(request);
      const end = batch.segments.push(...segments);
      return (await batch.answers).slice(end - segments.length, end);
    },
  };
}

/** A system takes each text the way that `transliterate` or `formalize` does. */
export async function openSystem(request: Request, context: Context): Promise<Convert> {
  if (request.engine === "copy") return async (texts) => [...texts];
  const engine = await ENGINES[request.engine].open?.({ ...request, ...context });
  if (request.task === "formalize") {
    const { createFormalizer } = await import("@dabira/formal");
    const { formalize } = createFormalizer(
      engine ? { engine } : { runtime: context.runtime, models: request.argument },
    );
    return (texts) => Promise.all(texts.map((text) => formalize(text)));
  }
  const to = request.to as Language;
  // The references spell a loan as its source sounds.
  const through = { engine: batching(engine!), plan: plannerFor(engine!)({ to, loans: "literal" })({}) };
  return (texts) => Promise.all(texts.map((text) => runAsync(convert(text, to, through))));
}
