export interface Loader<Key, Loaded> {
  /** Does work with a model, which is loaded at its first use. A failed load is tried again by the next. */
  use<Result>(key: Key, work: (model: Loaded) => Promise<Result>, signal?: AbortSignal): Promise<Result>;
  /** Frees the models, once the work in hand is done. */
  dispose(): Promise<void>;
}

/** Rejects on abort. The promise goes on, since other calls may be waiting for it. */
function unlessAborted<T>(promise: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

export function createLoader<Key, Loaded extends { release(): Promise<void> }>(
  load: (key: Key) => Promise<Loaded>,
): Loader<Key, Loaded> {
  const loaded = new Map<Key, Promise<Loaded>>();
  const running = new Set<Promise<unknown>>();

  function get(key: Key): Promise<Loaded> {
    const model: Promise<Loaded> =
      loaded.get(key) ??
      load(key).catch((error: unknown) => {
        if (loaded.get(key) === model) loaded.delete(key);
        throw error;
      });
    loaded.set(key, model);
    return model;
  }

  return {
    async use(key, work, signal) {
      signal?.throwIfAborted();
      const job = (signal ? unlessAborted(get(key), signal) : get(key)).then(work);
      running.add(job);
      return job.finally(() => running.delete(job));
    },
    async dispose() {
      const models = [...loaded.values()];
      loaded.clear();
      await Promise.allSettled(running);
      await Promise.allSettled(models.map(async (model) => (await model).release()));
    },
  };
}
