import { PassThrough } from "node:stream";
import { pipeline } from "node:stream/promises";
import { writeAside } from "@dabira/core/node";

export type WriteText = (text: string) => Promise<void>;

/** Lets `work` write to several files at once. None is replaced unless it succeeds. `-` is standard output. */
export async function withOutputs<T>(
  paths: readonly string[],
  work: (writers: WriteText[]) => Promise<T>,
): Promise<T> {
  // Errors surface through `saved`.
  const streams = paths.map(() => new PassThrough({ highWaterMark: 2 ** 18 }).on("error", () => {}));
  let failure: { error: unknown } | undefined;
  const waiting = new Set<() => void>();
  const fail = (error: unknown): void => {
    failure ??= { error };
    for (const stream of streams) stream.destroy();
    for (const wake of waiting) wake();
  };
  const saved = paths.map((path, at) =>
    (path === "-"
      ? pipeline(streams[at]!, process.stdout, { end: false })
      : writeAside(path, streams[at]!)
    ).catch(fail),
  );
  const writers = streams.map(
    (stream): WriteText =>
      async (text) => {
        if (!failure && text && !stream.write(text)) {
          await new Promise<void>((resolve) => {
            const wake = (): void => {
              waiting.delete(wake);
              resolve();
            };
            waiting.add(wake);
            stream.once("drain", wake);
          });
        }
        if (failure) throw failure.error;
      },
  );
  const result = await work(writers).catch(fail);
  if (!failure) for (const stream of streams) stream.end();
  await Promise.all(saved);
  if (failure) throw failure.error;
  return result as T;
}
