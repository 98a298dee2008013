import { createHash } from "node:crypto";
import { checkOptions, DabiraError } from "@dabira/core/internal";
import { openReplyCache, type ReplyCache } from "./cache.ts";
import type { ChatClient, ChatRequest, Reply } from "./chat.ts";
import { type EndpointOptions, openEndpoint } from "./endpoint.ts";

export interface ChatOptions extends EndpointOptions {
  /** A file that takes each reply as it comes. A request that it has answered is not sent again. */
  cache?: string;
  /** The most requests under way at once. Default: 4. */
  concurrency?: number;
}

function checkChatOptions(options: ChatOptions): void {
  checkOptions(options, [
    "model",
    "baseUrl",
    "apiKey",
    "timeout",
    "retries",
    "onWait",
    "cache",
    "concurrency",
    "maxTokens",
  ]);
  const { model, timeout = 1, retries = 0, concurrency = 1, maxTokens = 1, onWait } = options;
  const rules = [
    [typeof model === "string" && model.trim() !== "", "Name the model that the endpoint is to run."],
    [timeout > 0 && timeout <= 86_400, '"timeout" must be a number of seconds, over 0 and up to 86400.'],
    [Number.isInteger(retries) && retries >= 0, '"retries" must be a whole number.'],
    [Number.isInteger(concurrency) && concurrency >= 1, '"concurrency" must be a whole number over 0.'],
    [Number.isInteger(maxTokens) && maxTokens >= 1, '"maxTokens" must be a whole number over 0.'],
    [onWait === undefined || typeof onWait === "function", '"onWait" must be a function.'],
  ] as const;
  for (const [holds, message] of rules) if (!holds) throw new DabiraError("INVALID_OPTION", message);
}

/** Runs at most `count` jobs at once, in the order they came. */
function createLimit(count: number): (job: () => Promise<void>) => Promise<void> {
  const waiting: (() => void)[] = [];
  let free = count;
  return async (job) => {
    if (free > 0) free--;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      await job();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else free++;
    }
  };
}

/**
 * A client for any OpenAI-compatible endpoint. It asks at temperature 0, and sends nothing before `ask`.
 *
 * @example
 * const client = createChatClient({ model: "qwen3", cache: "replies.jsonl" });
 * const [reply] = await client.ask([{ messages: [{ role: "user", content: "Салом!" }] }]);
 */
export function createChatClient(options: ChatOptions): ChatClient {
  checkChatOptions(options);
  const { model, concurrency = 4 } = options;
  const endpoint = openEndpoint(options);
  const limit = createLimit(concurrency);
  let opened: ReplyCache | undefined;
  const keyOf = ({ messages, maxTokens }: ChatRequest): string =>
    createHash("sha256")
      .update(JSON.stringify([endpoint.url, model, messages, maxTokens]))
      .digest("hex");

  return {
    model,
    async ask(asked, { signal, onProgress } = {}) {
      const requests = asked.map(({ messages, maxTokens }) => ({
        messages,
        maxTokens: options.maxTokens ?? maxTokens,
      }));
      opened ??= openReplyCache(options.cache);
      const cache = opened;
      const keys = requests.map(keyOf);
      const replies = new Map<string, Reply>();
      const distinct = new Map(keys.map((key, index) => [key, requests[index]!]));
      const failures: unknown[] = [];
      async function answer(key: string, request: ChatRequest): Promise<void> {
        signal?.throwIfAborted();
        if (failures.length > 0) return;
        const kept = cache.get(key);
        const reply = kept ?? (await endpoint.send(request, signal));
        // A reply with nothing in it is not kept, so that running again can mend it.
        if (!kept && (reply.status === "complete" || reply.status === "cut-off")) cache.set(key, reply);
        replies.set(key, reply);
        onProgress?.(replies.size, distinct.size);
      }
      const queue = distinct.entries();
      async function work(): Promise<void> {
        for (const [key, request] of queue) {
          await limit(() => answer(key, request).catch((error: unknown) => void failures.push(error)));
          if (failures.length > 0) return;
        }
      }
      await Promise.all(Array.from({ length: Math.min(concurrency, distinct.size) }, work));
      if (failures.length > 0) throw failures[0];
      return keys.map((key) => replies.get(key)!);
    },
  };
}
