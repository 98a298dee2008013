import { is } from "@dabira/core/internal";

export interface Message {
  role: "system" | "user" | "assistant";
  content: string;
}

export interface ChatRequest {
  messages: readonly Message[];
  /** Where a reply that will not end is cut off. */
  maxTokens?: number;
}

export const REPLY_STATUSES = ["complete", "empty", "cut-off", "refused"] as const;

export interface Reply {
  /** Only a `complete` reply's text is an answer. `refused` is a content filter, or too long a prompt. */
  status: (typeof REPLY_STATUSES)[number];
  text: string;
}

export interface AskOptions {
  signal?: AbortSignal;
  /** Called as replies come, with how many of the different requests have theirs. */
  onProgress?: (done: number, total: number) => void;
}

export interface ChatClient {
  readonly model: string;
  /** A reply for each request, in order. If one request fails, those under way are awaited and kept. */
  ask(requests: readonly ChatRequest[], options?: AskOptions): Promise<Reply[]>;
}

/** The rule for an option that holds a client. */
export const CLIENT = is.required(
  is.suchThat<ChatClient>("what createChatClient gives", (client) => typeof client?.ask === "function"),
);
