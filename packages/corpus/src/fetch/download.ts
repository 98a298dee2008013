import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { checkOption, DabiraError, is, messageOf } from "@dabira/core/internal";
import { writeAside } from "@dabira/core/node";

export interface DownloadOptions {
  /** Further tries after a lost connection, a busy server or a wrong checksum. Default: 3. */
  retries?: number;
  /** The wait before the first retry, which doubles each time. Default: 1000. */
  retryMs?: number;
  /** How long the server may stay silent. Default: 30,000. */
  timeoutMs?: number;
  onBytes?: (count: number) => void;
}

const MAX_BYTES = 2 ** 30;
const MAX_WAIT_MS = 60_000;

/** A failure that another try would repeat. */
class Refusal extends Error {}

async function* bytesOf(
  url: string,
  sha256: string | undefined,
  { timeoutMs = 30_000, onBytes }: DownloadOptions,
): AsyncGenerator<Uint8Array> {
  const controller = new AbortController();
  const timer = setTimeout(
    () => controller.abort(new Error(`no answer for ${timeoutMs / 1000} s`)),
    timeoutMs,
  );
  try {
    const { ok, status, headers, body } = await fetch(url, { signal: controller.signal });
    if (!ok)
      throw new (status >= 500 || status === 408 || status === 429 ? Error : Refusal)(`HTTP ${status}`);
    // A login page must not enter the cache as a corpus that has no checksum.
    if (headers.get("content-type")?.startsWith("text/html")) throw new Refusal("the server sent a web page");
    const hash = createHash("sha256");
    let size = 0;
    for await (const bytes of body ?? []) {
      timer.refresh();
      size += bytes.length;
      if (Math.max(size, Number(headers.get("content-length"))) > MAX_BYTES)
        throw new Refusal("it is over 1 GiB");
      hash.update(bytes);
      onBytes?.(bytes.length);
      yield bytes;
    }
    if (size === 0) throw new Error("it is empty");
    const found = hash.digest("hex");
    if (sha256 && found !== sha256) throw new Error(`its SHA-256 is ${found}, not ${sha256}`);
  } catch (error) {
    // `fetch` keeps the real reason in `cause`.
    throw error instanceof TypeError && error.cause
      ? new Error(messageOf(error.cause) || error.message)
      : error;
  } finally {
    clearTimeout(timer);
    controller.abort();
  }
}

async function isCached(path: string, sha256: string | undefined): Promise<boolean> {
  const hash = createHash("sha256");
  try {
    for await (const bytes of createReadStream(path)) hash.update(bytes);
  } catch {
    return false;
  }
  return !sha256 || hash.digest("hex") === sha256;
}

/** Saves `url` at `path`, unless a sound copy is there. A file appears only when it is whole and checked. */
export async function download(
  url: string,
  path: string,
  sha256: string | undefined,
  options: DownloadOptions,
): Promise<void> {
  const { retries = 3, retryMs = 1000 } = options;
  checkOption(retries, "retries", is.whole(0, 100));
  if (await isCached(path, sha256)) return;
  for (let tries = 1; ; tries++) {
    try {
      return await writeAside(path, bytesOf(url, sha256, options));
    } catch (error) {
      if (error instanceof DabiraError) throw error;
      if (error instanceof Refusal || tries > retries) {
        const message = `Cannot download ${url}${tries > 1 ? ` in ${tries} tries` : ""}: ${messageOf(error)}. Another server can be named with --mirror.`;
        throw new DabiraError("NETWORK_ERROR", message, { cause: error });
      }
      await sleep(Math.min(retryMs * 2 ** (tries - 1), MAX_WAIT_MS));
    }
  }
}
