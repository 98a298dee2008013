// Places that run JavaScript but cannot run the models. Their own errors would blame a missing file.
import { DabiraError, messageOf } from "./errors.ts";

const USE_LITE = 'import "dabira/lite", which is plain JavaScript';

function obstacle(cause: unknown): string | undefined {
  if (globalThis.navigator?.userAgent === "Cloudflare-Workers") {
    return `Cloudflare Workers forbid compiling WebAssembly at run time, so the neural models cannot run there. Instead, ${USE_LITE}.`;
  }
  if ("ServiceWorkerGlobalScope" in globalThis && /import/i.test(messageOf(cause))) {
    return `A service worker forbids import(), which loads the models. Bundle it as one script, as Vite does, or ${USE_LITE}.`;
  }
}

/** Call this when something fails to load. It throws if the reason is the place that the code runs in. */
export function blameHost(cause: unknown): void {
  const message = obstacle(cause);
  if (message) throw new DabiraError("RUNTIME_MISSING", message, { cause });
}
