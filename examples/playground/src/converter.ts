import type { Inputs, Kind, Reply, Results, Settings } from "./messages.ts";

const listeners = new Map<number, (reply: Reply) => void>();
let worker: Worker | undefined;
let nextId = 0;

function startWorker(): Worker {
  const started = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  started.onmessage = ({ data }: MessageEvent<Reply>) => listeners.get(data.id)?.(data);
  started.onerror = ({ message = "The page's script did not load." }) => {
    // The next request tries again.
    started.terminate();
    worker = undefined;
    for (const [id, listen] of listeners) listen({ id, error: message });
  };
  return started;
}

/** Has the worker convert a text or a file. A text is dropped, with an error, when the next one comes. */
export function convert<K extends Kind>(
  kind: K,
  input: Inputs[K],
  settings: Settings,
  onProgress?: (share: number) => void,
): Promise<Results[K]> {
  const id = nextId++;
  worker ??= startWorker();
  worker.postMessage({ id, kind, input, settings });
  return new Promise((resolve, reject) => {
    listeners.set(id, (reply) => {
      if ("progress" in reply) return onProgress?.(reply.progress);
      listeners.delete(id);
      return "error" in reply ? reject(new Error(reply.error)) : resolve(reply.result as Results[K]);
    });
  });
}
