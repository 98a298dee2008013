import type { Engine, EngineName } from "@dabira/core/internal";
import type { Runtime } from "@dabira/neural";
import type { RewriteOptions } from "@dabira/neural/pretrained";

export type Task = "transliterate" | "formalize";

export interface ReadyEngine {
  engine: EngineName | "copy" | "seq2seq" | "formalize" | "pretrained" | "llm";
  argument?: string;
  beam?: number;
}

export interface Opening extends ReadyEngine {
  task: Task;
  /** The file that keeps an LLM's replies. */
  cache: string;
  runtime: Runtime;
  onFailure: RewriteOptions["onFailure"];
}

interface Entry {
  /** What follows the name's colon. */
  argument: string;
  tasks: Task | "both";
  /** It imports its own code, so that no other engine adds to a system's memory. Missing if there is no `Engine`. */
  open?(opening: Opening): Promise<Engine>;
}

/** The systems that need no training: dabira's own engines, and those that only the benchmark names. */
export const ENGINES: Record<ReadyEngine["engine"], Entry> = {
  copy: { argument: "", tasks: "both" },
  table: {
    argument: "",
    tasks: "transliterate",
    open: async () => (await import("@dabira/rules")).tableEngine,
  },
  lite: { argument: "", tasks: "transliterate", open: async () => (await import("@dabira/lite")).liteEngine },
  neural: {
    argument: "[:FOLDER]",
    tasks: "transliterate",
    open: async ({ runtime, argument }) =>
      (await import("@dabira/neural")).createNeuralEngine({ runtime, models: argument }),
  },
  seq2seq: {
    argument: ":FOLDER",
    tasks: "transliterate",
    open: async ({ runtime, argument, beam }) =>
      (await import("@dabira/neural/seq2seq")).createSeq2seqEngine({ runtime, models: argument!, beam }),
  },
  formalize: { argument: "[:FOLDER]", tasks: "formalize" },
  pretrained: {
    argument: ":FOLDER",
    tasks: "both",
    open: async ({ argument, task, onFailure }) =>
      (await import("@dabira/neural/pretrained")).createPretrainedEngine({
        models: argument!,
        task,
        onFailure,
      }),
  },
  llm: {
    argument: ":MODEL",
    tasks: "both",
    async open({ argument, cache, task, onFailure }) {
      const { createChatClient, createLlmEngine } = await import("../llm.ts");
      return createLlmEngine({ client: createChatClient({ model: argument!, cache }), task, onFailure });
    },
  },
};
