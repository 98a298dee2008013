import { DabiraError, messageOf } from "@dabira/core/internal";
import OpenAI, { APIConnectionError, APIConnectionTimeoutError, APIError } from "openai";
import type { ChatRequest, Reply } from "./chat.ts";
import { isRefusal, toReply } from "./reply.ts";
import { type RetryOptions, withRetries } from "./retry.ts";

export interface EndpointOptions extends RetryOptions {
  model: string;
  /** Default: `$OPENAI_BASE_URL`, or else OpenAI's own address if there is a key. */
  baseUrl?: string;
  /** Default: `$OPENAI_API_KEY`. A local server needs none. */
  apiKey?: string;
  /** Seconds for each try at a reply. Default: 120. */
  timeout?: number;
  /** Replaces each request's own limit, for a model that thinks before it answers. */
  maxTokens?: number;
}

export interface Endpoint {
  url: string;
  send(request: ChatRequest, signal?: AbortSignal): Promise<Reply>;
}

/** How vLLM turns down a limit on the reply that is more than its whole context. */
const LIMIT_TOO_HIGH = /cannot be greater than max_model_len/;
/** A shorter key is a placeholder, and may well be a word of a reply. */
const SHORTEST_SECRET = 8;

function checkUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !(url.username || url.password || url.search || url.hash)) {
    return url.href.replace(/\/+$/, "");
  }
  // It is not quoted, since it may hold a key.
  throw new DabiraError(
    "INVALID_OPTION",
    "OPENAI_BASE_URL must be an address such as http://127.0.0.1:8080/v1, with no password or query.",
  );
}

/** The SDK's time-out ends with the headers, so the body is read before it sees them. */
async function fetchWhole(input: string | URL | Request, init?: RequestInit): Promise<Response> {
  // A redirect would take the text to a server that the user did not name.
  const response = await fetch(input, { ...init, redirect: "manual" });
  const { status, headers } = response;
  return new Response((await response.text()) || null, { status, headers });
}

/** Whether a model turns down a setting. A gateway before it may pass on only the message. */
const turnsDown = ({ code, param, message }: APIError, setting: string): boolean =>
  param === setting
    ? /unsupported|not supported/i.test(`${code} ${message}`)
    : new RegExp(`Unsupported (?:parameter|value): '${setting}'`).test(message);

function reasonOf(error: unknown, timeout: number): string {
  if (error instanceof APIConnectionTimeoutError) return `it timed out after ${timeout} s`;
  let cause = error;
  if (error instanceof APIConnectionError) while (cause instanceof Error && cause.cause) cause = cause.cause;
  return messageOf(cause) || messageOf(error);
}

/** One model at one OpenAI-compatible server. The key is in nothing that it returns or throws. */
export function openEndpoint(options: EndpointOptions): Endpoint {
  const { model, timeout = 120 } = options;
  const key = (options.apiKey ?? process.env.OPENAI_API_KEY)?.trim();
  const address = (options.baseUrl ?? process.env.OPENAI_BASE_URL)?.trim();
  if (!address && !key) {
    const advice =
      "Set OPENAI_BASE_URL to an OpenAI-compatible server, and OPENAI_API_KEY if it needs a key.";
    throw new DabiraError("INVALID_OPTION", `No endpoint is set for the model ${model}. ${advice}`);
  }
  if (key && /[^ -~]/.test(key)) {
    throw new DabiraError("INVALID_OPTION", "OPENAI_API_KEY has a line break or a letter that is not ASCII.");
  }
  const url = checkUrl(address || "https://api.openai.com/v1");
  const hideKey = (text: string): string => (key ? text.replaceAll(key, "[key]") : text);
  const sdk = new OpenAI({
    baseURL: url,
    apiKey: key || "none",
    defaultHeaders: key ? {} : { Authorization: null },
    timeout: Math.ceil(timeout * 1000),
    maxRetries: 0,
    fetch: fetchWhole,
    // Its log quotes the server's errors, which can quote the key.
    logLevel: "off",
  });
  /** Settings that this model has turned down, as OpenAI's reasoning models do. */
  const unsupported = new Set<string>();

  async function send(request: ChatRequest, signal?: AbortSignal): Promise<Reply> {
    // The older name comes first, since some servers, such as Mistral's, know no other.
    const limit = unsupported.has("max_tokens") ? "max_completion_tokens" : "max_tokens";
    const body = {
      model,
      messages: [...request.messages],
      temperature: unsupported.has("temperature") ? undefined : 0,
      [limit]: request.maxTokens,
    };
    try {
      // The SDK never takes its listener off a signal, so each request has a signal of its own.
      const ask = () => sdk.chat.completions.create(body, { signal: signal && AbortSignal.any([signal]) });
      const reply = toReply(await withRetries(ask, options, signal));
      return key && key.length >= SHORTEST_SECRET ? { ...reply, text: hideKey(reply.text) } : reply;
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof APIError && error.status === 400) {
        // The user's own limit would be too high for every piece, so that ends the run.
        if (isRefusal(error) || (!options.maxTokens && LIMIT_TOO_HIGH.test(error.message))) {
          return { status: "refused", text: "" };
        }
        const setting = ["max_tokens", "temperature"].find(
          (name) => body[name] !== undefined && turnsDown(error, name),
        );
        if (setting) {
          unsupported.add(setting);
          return send(request, signal);
        }
      }
      const reason = hideKey(reasonOf(error, timeout)).replace(/[\s\p{Cc}]+/gu, " ");
      // It has no `cause`, which a logger would print whole.
      throw new DabiraError(
        "NETWORK_ERROR",
        `${model} at ${hideKey(url)} gave no reply: ${reason.slice(0, 300).replace(/[. ]$/, "")}.`,
      );
    }
  }
  return { url, send };
}
