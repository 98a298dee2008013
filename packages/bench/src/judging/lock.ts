import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";
import { DabiraError } from "@dabira/core";
import { fileError } from "@dabira/core/node";

/** The locks that this process holds. One with its id that is not here was left by an earlier process. */
const held = new Set<string>();

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Removes a lock whose server was killed, and refuses if the server may still be running. */
function clearStale(lock: string, path: string): void {
  const [id, host] = readFileSync(lock, "utf8").trim().split(" ");
  const pid = Number(id);
  if (host && (host !== hostname() || (pid === process.pid ? held.has(lock) : isRunning(pid)))) {
    const advice = `Stop it, or name another file. If it is no longer running, delete ${lock}.`;
    throw new DabiraError(
      "FILE_ERROR",
      `Another server (process ${pid} on ${host}) is using ${path}. ${advice}`,
    );
  }
  rmSync(lock, { force: true });
}

function acquire(path: string): string {
  mkdirSync(dirname(path), { recursive: true });
  const real = existsSync(path) ? realpathSync(path) : join(realpathSync(dirname(path)), basename(path));
  const lock = `${real}.lock`;
  if (existsSync(lock)) clearStale(lock, path);
  writeFileSync(lock, `${process.pid} ${hostname()}\n`, { flag: "wx" });
  return lock;
}

/**
 * Keeps a second server off a file, and gives the function that lets it go. The lock names its process, and
 * does not run out with time: a server that stalls keeps it, and one that was killed can start again at once.
 */
export function lockFile(path: string): () => void {
  let lock: string;
  try {
    lock = acquire(path);
  } catch (error) {
    throw error instanceof DabiraError ? error : fileError("write", path, error);
  }
  let isHeld = true;
  function release(): void {
    if (!isHeld) return;
    isHeld = false;
    held.delete(lock);
    process.off("exit", release);
    rmSync(lock, { force: true });
  }
  held.add(lock);
  process.on("exit", release);
  return release;
}
