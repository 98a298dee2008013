// The page's side of the worker.
import { Problem } from "../state/problem.ts";
import type { Download, Reply, Request, Tasks } from "./messages.ts";

const waiting = new Map<number, { resolve(result: never): void; reject(problem: Problem): void }>();
let worker: Worker | undefined;
let nextId = 0;
let onDownload: ((download: Download | undefined) => void) | undefined;

export function followDownloads(listener: typeof onDownload): void {
  onDownload = listener;
}

function receive({ data }: MessageEvent<Reply>): void {
  if ("download" in data) {
    onDownload?.(data.download);
    return;
  }
  const { resolve, reject } = waiting.get(data.id)!;
  waiting.delete(data.id);
  if ("problem" in data) reject(new Problem(data.problem.kind, data.problem.name, data.problem.line));
  else resolve(data.result as never);
}

/** Ends the worker, and the next request starts another. A script that it failed to load is then fetched anew. */
export function stopWorker(): void {
  worker?.terminate();
  worker = undefined;
  for (const { reject } of waiting.values()) reject(new Problem("notLoaded"));
  waiting.clear();
}

/** Has the worker do a task. It rejects with a `Problem`. */
export function ask<Task extends keyof Tasks>(task: Task, ...args: Parameters<Tasks[Task]>) {
  worker ??= Object.assign(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }), {
    onmessage: receive,
    onerror: stopWorker,
  });
  const id = nextId++;
  worker.postMessage({ id, task, args } satisfies Request<Task>);
  return new Promise<Awaited<ReturnType<Tasks[Task]>>>((resolve, reject) =>
    waiting.set(id, { resolve, reject }),
  );
}
