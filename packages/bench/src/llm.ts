export { userReplyCache } from "./llm/cache.ts";
export type { AskOptions, ChatClient, ChatRequest, Message, Reply } from "./llm/chat.ts";
export { type ChatOptions, createChatClient } from "./llm/client.ts";
export { createLlmEngine, type LlmOptions } from "./llm/engine.ts";
export type { Example } from "./llm/prompts.ts";
