import { stat } from "node:fs/promises";
import { SingleBar } from "cli-progress";

/** Work shorter than this shows no bar. */
const QUIET_MS = 1000;

/**
 * Runs `work` under a progress bar on stderr, if that is a terminal. `work` reports the bytes it has
 * taken from `paths`; where their size is unknown, as for a pipe, the bar is a running count.
 */
export async function withProgress<T>(
  label: string,
  paths: readonly string[],
  work: (onBytes: (count: number) => void) => Promise<T>,
): Promise<T> {
  if (!process.stderr.isTTY) return work(() => {});
  const files = await Promise.all(paths.map((path) => stat(path).catch(() => undefined)));
  const total = files.every((file) => file?.isFile()) ? files.reduce((sum, file) => sum + file!.size, 0) : 0;
  const format = total ? `${label} {bar} {percentage}% | {eta_formatted} left` : `${label} {value} bytes`;
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true, stream: process.stderr });
  const began = Date.now();
  let done = 0;
  try {
    return await work((count) => {
      done += count;
      if (bar.isActive) bar.update(done);
      else if (Date.now() - began > QUIET_MS) bar.start(total || Number.MAX_SAFE_INTEGER, done);
    });
  } finally {
    bar.stop();
  }
}
