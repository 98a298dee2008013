import { setTimeout as sleep } from "node:timers/promises";
import { APIConnectionError, APIError } from "openai";

export interface RetryOptions {
  /** Further tries after a time-out, a broken connection, a 429 or a 5xx. Default: 4. */
  retries?: number;
  /** Called before each wait for another try, with its length in seconds. */
  onWait?: (seconds: number) => void;
}

/** Seconds. To wait longer than this on a server's word would look like a hang. */
const LONGEST_WAIT = 120;

/** The seconds that a server asks for: in `retry-after-ms`, or in `retry-after` as a number or a date. */
function askedWait(headers: Headers | undefined): number | undefined {
  const after = headers?.get("retry-after") ?? "";
  const seconds = Number.parseFloat(after);
  return [
    Number.parseFloat(headers?.get("retry-after-ms") ?? "") / 1000,
    Number.isNaN(seconds) ? (Date.parse(after) - Date.now()) / 1000 : seconds,
  ].find((wait) => wait > 0);
}

/** Whether another try could go better, by the OpenAI SDK's own rules. */
function isPassing(error: APIError): boolean {
  const verdict = error.headers?.get("x-should-retry");
  if (verdict) return verdict === "true";
  const { status = 0 } = error;
  return error instanceof APIConnectionError || [408, 409, 429].includes(status) || status >= 500;
}

/** Takes the place of the SDK's retries, which sleep for as long as they are told, unseen and past an abort. */
export async function withRetries<T>(
  request: () => Promise<T>,
  { retries = 4, onWait }: RetryOptions,
  signal?: AbortSignal,
): Promise<T> {
  for (let tries = 0; ; tries++) {
    try {
      return await request();
    } catch (error) {
      if (tries >= retries || !(error instanceof APIError && isPassing(error))) throw error;
      // The jitter keeps requests that failed together from coming back together.
      const wait = askedWait(error.headers) ?? Math.min(2 ** tries / 2, 8) * (1 - Math.random() / 4);
      if (wait > LONGEST_WAIT) {
        const asked = `it asks for a wait of ${Math.ceil(wait)} s, over the limit of ${LONGEST_WAIT} s`;
        throw new Error(`${asked} (${error.message})`);
      }
      onWait?.(wait);
      await sleep(1000 * wait, undefined, { signal });
    }
  }
}
