import { applyEdits, createJob, type Engine, type Language } from "@dabira/core/internal";
import type { Runtime } from "@dabira/neural";
import type { RewriteOptions } from "@dabira/neural/pretrained";
import type { ReadyEngine, Task } from "./registry.ts";

export type Convert = (texts: readonly string[]) => Promise<string[]>;

export interface Request extends ReadyEngine {
  task: Task;
  to: string;
  /** The file that keeps an LLM's replies. */
  cache: string;
}

interface Context {
  runtime: Runtime;
  onFailure: RewriteOptions["onFailure"];
}

/** Only the engine in use is imported, so that no other adds to its memory. */
async function openEngine(request: Request, { runtime, onFailure }: Context): Promise<Engine> {
  const { engine, argument, beam, task, cache } = request;
  switch (engine) {
    case "table":
      return (await import("@dabira/rules")).tableEngine;
    case "lite":
      return (await import("@dabira/lite")).liteEngine;
    case "seq2seq":
      return (await import("@dabira/neural/seq2seq")).createSeq2seqEngine({
        runtime,
        models: argument!,
        beam,
      });
    case "pretrained":
      return (await import("@dabira/neural/pretrained")).createPretrainedEngine({
        models: argument!,
        task,
        onFailure,
      });
    case "llm": {
      const { createChatClient, createLlmEngine } = await import("../llm.ts");
      return createLlmEngine({ client: createChatClient({ model: argument!, cache }), task, onFailure });
    }
    default:
      return (await import("@dabira/neural")).createNeuralEngine({ runtime, models: argument });
  }
}

/** The steps that `transliterate` takes by default, with all the texts' lines in one call of the engine. */
const transliterating =
  (engine: Engine, to: Language): Convert =>
  async (texts) => {
    const jobs = texts.map((text) => createJob(text, { to }));
    const segments = jobs.flatMap((job) => job.segments);
    const answers = await engine.convert(segments, { to });
    return jobs.map((job) => job.finish(answers.splice(0, job.segments.length)).text);
  };

async function formalizing(request: Request, context: Context): Promise<Convert> {
  const editor =
    request.engine === "formalize"
      ? (await import("@dabira/formal/internal")).createNeuralEditor({
          runtime: context.runtime,
          models: request.argument,
        })
      : (await import("@dabira/formal/internal")).createEngineEditor(await openEngine(request, context));
  return (texts) =>
    Promise.all(texts.map(async (text) => applyEdits(text, (await editor.edit(text, {})).edits)));
}

export async function openSystem(request: Request, context: Context): Promise<Convert> {
  if (request.engine === "copy") return async (texts) => [...texts];
  if (request.task === "formalize") return formalizing(request, context);
  return transliterating(await openEngine(request, context), request.to as Language);
}
