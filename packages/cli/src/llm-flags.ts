import type { ChatClient, ChatOptions } from "@dabira/bench/llm";
import type { Command } from "commander";
import { number } from "./commands/corpus/arguments.ts";

export interface LlmFlags extends Pick<ChatOptions, "timeout" | "retries" | "concurrency" | "maxTokens"> {
  cache?: string | false;
}

export function withLlmOptions(command: Command): Command {
  return command
    .optionsGroup("For an LLM, at OPENAI_BASE_URL with OPENAI_API_KEY:")
    .option("--cache <file>", "keeps the replies (default: ~/.cache/dabira/replies.jsonl)")
    .option("--no-cache", "neither keep replies nor use kept ones")
    .option("--timeout <seconds>", "for each try at a reply (default: 120)", number)
    .option("--retries <count>", "further tries after a time-out, a 429 or a 5xx (default: 4)", number)
    .option("--concurrency <count>", "requests under way at once (default: 4)", number)
    .option("--max-tokens <count>", "for each reply; raise it for a model that thinks first", number)
    .optionsGroup("Options:");
}

/** A short wait would not be noticed, and a long one would look like a hang. */
function onWait(seconds: number): void {
  if (seconds >= 3)
    process.stderr.write(`dabira: The endpoint gave no reply. Trying again in ${Math.round(seconds)} s.\n`);
}

export async function chatClientFor(model: string, flags: LlmFlags): Promise<ChatClient> {
  const { createChatClient, userReplyCache } = await import("@dabira/bench/llm");
  const { cache = userReplyCache(), timeout, retries, concurrency, maxTokens } = flags;
  return createChatClient({
    model,
    cache: cache || undefined,
    timeout,
    retries,
    concurrency,
    maxTokens,
    onWait,
  });
}
