import { homedir } from "node:os";
import { join } from "node:path";
import { openJournal } from "@dabira/core/node";
import { REPLY_STATUSES, type Reply } from "./chat.ts";

interface Entry extends Reply {
  key: string;
}

export interface ReplyCache {
  get(key: string): Reply | undefined;
  set(key: string, reply: Reply): void;
}

function isEntry(value: unknown): value is Entry {
  const { key, status, text } = value as Entry;
  return typeof key === "string" && typeof text === "string" && REPLY_STATUSES.includes(status);
}

/** Where the commands keep replies: `dabira/replies.jsonl` in `$XDG_CACHE_HOME`, or else in `~/.cache`. */
export function userReplyCache(): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "dabira", "replies.jsonl");
}

/** Replies by key: in memory, and in a file too if there is a path. */
export function openReplyCache(path: string | undefined): ReplyCache {
  const journal = path ? openJournal(path, { format: "dabira replies", version: 1 }, isEntry) : undefined;
  const replies = new Map(journal?.records.map(({ key, status, text }) => [key, { status, text }]));
  return {
    get: (key) => replies.get(key),
    set(key, reply) {
      replies.set(key, reply);
      journal?.append({ key, ...reply });
    },
  };
}
