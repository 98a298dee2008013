import { DabiraError, messageOf } from "@dabira/core";
import OpenAI, { APIConnectionError, APIConnectionTimeoutError, APIError } from "openai";
import type { ChatRequest, Reply } from "./chat.ts";

export interface EndpointOptions {
  model: string;
  /** Default: `$OPENAI_BASE_URL`, or else OpenAI's own address if there is a key. */
  baseUrl?: string;
  /** Default: `$OPENAI_API_KEY`. A local server needs none. */
  apiKey?: string;
  /** Seconds for each try at a reply. Default: 120. */
  timeout?: number;
  /** Further tries after a time-out, a broken connection, a 429 or a 5xx. Default: 4. */
  retries?: number;
}

export interface Endpoint {
  url: string;
  send(request: ChatRequest, signal?: AbortSignal): Promise<Reply>;
}

/** How OpenAI, Azure and llama.cpp turn down one prompt, while they would take the next. */
const REFUSALS = ["context_length_exceeded", "content_filter", "exceed_context_size_error"];
/** Seconds. To wait longer than this on a server's word would look like a hang. */
const LONGEST_WAIT = 120;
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

/** The SDK's time-out and retries end with the headers, so the body is read before it sees them. */
async function fetchWhole(input: string | URL | Request, init?: RequestInit): Promise<Response> {
  // A redirect would take the text to a server that the user did not name.
  const response = await fetch(input, { ...init, redirect: "manual" });
  const headers = new Headers(response.headers);
  if (Number(headers.get("retry-after")) > LONGEST_WAIT) headers.set("x-should-retry", "false");
  return new Response((await response.text()) || null, { status: response.status, headers });
}

function toReply(completion: OpenAI.ChatCompletion | undefined): Reply {
  const choices = completion?.choices;
  if (!Array.isArray(choices)) {
    throw new Error("its answer is not a chat completion (does OPENAI_BASE_URL end in /v1?)");
  }
  const { message, finish_reason: reason } = choices[0] ?? {};
  // Some servers leave a model's reasoning in the text.
  const content = typeof message?.content === "string" ? message.content : "";
  const text = content.replace(/^\s*<think>.*?(?:<\/think>|$)/s, "").trim();
  if (reason === "content_filter" || message?.refusal) return { status: "refused", text };
  return { status: reason === "length" ? "cut-off" : text ? "complete" : "empty", text };
}

function reasonOf(error: unknown, timeout: number): string {
  if (error instanceof APIConnectionTimeoutError) return `it timed out after ${timeout} s`;
  let cause = error;
  if (error instanceof APIConnectionError) while (cause instanceof Error && cause.cause) cause = cause.cause;
  return messageOf(cause) || messageOf(error);
}

/** One model at one OpenAI-compatible server. The key is in nothing that it returns or throws. */
export function openEndpoint(options: EndpointOptions): Endpoint {
  const { model, timeout = 120, retries = 4 } = options;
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
    maxRetries: retries,
    fetch: fetchWhole,
    // Its log quotes the server's errors, which can quote the key.
    logLevel: "off",
  });
  /** Settings that this model has turned down, as OpenAI's reasoning models do. */
  const unsupported = new Set<string>();

  async function send(request: ChatRequest, signal?: AbortSignal): Promise<Reply> {
    const settings = Object.entries({ temperature: 0, max_tokens: request.maxTokens }).filter(
      ([name]) => !unsupported.has(name),
    );
    try {
      const body = { model, messages: [...request.messages], ...Object.fromEntries(settings) };
      // The SDK never takes its listener off a signal, so each request has a signal of its own.
      const own = signal && AbortSignal.any([signal]);
      const reply = toReply(await sdk.chat.completions.create(body, { signal: own }));
      return key && key.length >= SHORTEST_SECRET ? { ...reply, text: hideKey(reply.text) } : reply;
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof APIError && error.status === 400) {
        if (REFUSALS.some((name) => name === error.code || name === error.type)) {
          return { status: "refused", text: "" };
        }
        if (error.code?.startsWith?.("unsupported") && settings.some(([name]) => name === error.param)) {
          unsupported.add(error.param!);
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
