export { userReplyCache } from "./llm/cache.ts";
export type { AskOptions, ChatClient, ChatRequest, Message, Reply } from "./llm/chat.ts";
export { type ChatOptions, createChatClient } from "./llm/client.ts";
