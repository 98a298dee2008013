import { describe, type Engine } from "@dabira/core";
import type { Failure, RewriteOptions } from "@dabira/neural/pretrained";
import { chatClientFor, type LlmFlags } from "./llm-flags.ts";

/** One bad reply should not cost a whole file, so its line stays as it was, and the user is told. */
function keepSource({ source, reason }: Failure): string {
  process.stderr.write(
    `dabira: Left as it was, since the reply was ${reason}: ${describe(source.slice(0, 80))}\n`,
  );
  process.exitCode = 1;
  return source;
}

/** The engine for `llm:MODEL` or `pretrained:FOLDER`, and nothing for another name. */
export async function namedEngine(
  name: string,
  task: RewriteOptions["task"],
  flags: LlmFlags,
): Promise<Engine | undefined> {
  const [, kind, rest = ""] = /^(llm|pretrained):(.*)$/s.exec(name) ?? [];
  const options = { task, onFailure: keepSource };
  if (kind === "llm") {
    const { createLlmEngine } = await import("@dabira/bench/llm");
    return createLlmEngine({ client: await chatClientFor(rest, flags), ...options });
  }
  if (kind !== "pretrained") return undefined;
  const { createPretrainedEngine } = await import("@dabira/neural/pretrained");
  return createPretrainedEngine({ models: rest, ...options });
}
