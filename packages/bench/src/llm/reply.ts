import type { APIError, OpenAI } from "openai";
import type { Reply } from "./chat.ts";

interface Part {
  type?: string;
  text?: string;
}

/** How OpenAI, Azure and llama.cpp turn down one prompt, while they would take the next. */
const REFUSALS = ["context_length_exceeded", "content_filter", "exceed_context_size_error"];
/** vLLM gives every bad request the same code and type, so only its words tell. */
const TOO_LONG = /maximum (?:context|model) length/;
/** Mistral gives the second for a full context, and vLLM the third for a reply that loops. */
const CUT_OFF = ["length", "model_length", "repetition"];
/** vLLM and Mistral answer 200 with the part that was written before they gave up. */
const BROKEN_OFF = ["abort", "error"];

export const isRefusal = ({ code, type, message }: APIError): boolean =>
  REFUSALS.some((name) => name === code || name === type) || TOO_LONG.test(message);

/** Content is a string or, as from Mistral, a list of parts, among which may be the model's reasoning. */
function partsOf(content: unknown): (Part | null)[] {
  if (typeof content === "string") return [{ type: "text", text: content }];
  return Array.isArray(content) ? content : [];
}

export function toReply(completion: OpenAI.ChatCompletion | undefined): Reply {
  const choices = completion?.choices;
  if (!Array.isArray(choices)) {
    throw new Error("its answer is not a chat completion (does OPENAI_BASE_URL end in /v1?)");
  }
  const { message, finish_reason: reason = "stop" } = choices[0] ?? {};
  if (BROKEN_OFF.includes(reason)) return { status: "empty", text: "" };
  const parts = partsOf(message?.content);
  const content = parts.map((part) => (part?.type === "text" ? part.text : "")).join("");
  // Some servers leave a model's reasoning in the text.
  const text = content.replace(/^\s*<think>.*?(?:<\/think>|$)/s, "").trim();
  if (reason === "content_filter" || message?.refusal || parts.some((part) => part?.type === "refusal")) {
    return { status: "refused", text };
  }
  return { status: CUT_OFF.includes(reason) ? "cut-off" : text ? "complete" : "empty", text };
}
