import { createHash } from "node:crypto";
import { checkOptions, is } from "@dabira/core/internal";
import { openReplyCache, type ReplyCache } from "./cache.ts";
import type { ChatClient, ChatRequest, Reply } from "./chat.ts";
import { type EndpointOptions, openEndpoint } from "./endpoint.ts";

export interface ChatOptions extends EndpointOptions {
  /** A file that takes each reply as it comes. A request that it has answered is not sent again. */
  cache?: string;
  /** The most requests under way at once. Default: 4. */
  concurrency?: number;
}

const OPTIONS = {
  model: is.required(is.name("the name of a model that the endpoint runs")),
  baseUrl: is.anything,
  apiKey: is.anything,
  timeout: is.positive(86_400),
  retries: is.whole(0),
  onWait: is.callback,
  cache: is.text,
  concurrency: is.whole(1),
  maxTokens: is.whole(1),
};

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
  checkOptions(options, OPTIONS);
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
