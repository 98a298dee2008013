import { describe, type Engine } from "@dabira/core/internal";
import type { Failure, RewriteOptions } from "@dabira/neural/pretrained";
import { chatClientFor, type LlmFlags } from "../llm-flags.ts";

/** One bad reply should not cost a whole file, so its line stays as it was, and the user is told. */
function keepSource({ source, reason }: Failure): string {
  process.stderr.write(
    `dabira: Left as it was, since the reply was ${reason}: ${describe(source.slice(0, 80))}\n`,
  );
  process.exitCode = 1;
  return source;
}

export type OutsideName = `${"llm" | "pretrained"}:${string}`;

/** Such an engine shares out its own work, and keeps one cache, so it is used from one process. */
export const isOutside = (engine: unknown): engine is OutsideName =>
  /^(llm|pretrained):./.test(String(engine));

async function load(name: OutsideName, task: RewriteOptions["task"], flags: LlmFlags): Promise<Engine> {
  const model = name.slice(name.indexOf(":") + 1);
  const options = { task, onFailure: keepSource };
  if (name.startsWith("llm:")) {
    const { createLlmEngine } = await import("@dabira/bench/llm");
    return createLlmEngine({ client: await chatClientFor(model, flags), ...options });
  }
  const { createPretrainedEngine } = await import("@dabira/neural/pretrained");
  return createPretrainedEngine({ models: model, ...options });
}

/** The engine for `llm:MODEL` or `pretrained:FOLDER`, loaded at its first use. */
export function outsideEngine(name: OutsideName, task: RewriteOptions["task"], flags: LlmFlags): Engine {
  let loading: Promise<Engine> | undefined;
  return {
    name,
    async convert(segments, request) {
      loading ??= load(name, task, flags);
      return (await loading).convert(segments, request);
    },
  };
}
