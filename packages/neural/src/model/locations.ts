import { blameHost, checkOption, DabiraError, messageOf } from "@dabira/core/internal";
import { LOCATION } from "../options.ts";
import type { FindShipped } from "../shipped.ts";

/** A folder that holds `to-fa/` and `to-tg/`: a path or a `file:` URL in Node, or a web address. */
export type ModelFolder = string | URL;

/** A file that a model or a runtime needs, wherever it lies. */
export interface Asset {
  /** As an error names it. */
  name: string;
  read(): Promise<Uint8Array<ArrayBuffer>>;
}

/** The value of an option that holds a path or a URL. */
export function toUrl(location: string | URL, option: string): URL {
  checkOption(location, option, LOCATION);
  // Asked for by name, so that bundlers see no import of Node's modules.
  const url = globalThis.process?.getBuiltinModule?.("node:url");
  return url && !/^(?:file|https?):/.test(String(location))
    ? url.pathToFileURL(String(location))
    : new URL(location, globalThis.location?.href);
}

async function download(url: URL): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  // Servers of single-page apps answer every unknown address with the app.
  if (response.headers.get("content-type")?.startsWith("text/html"))
    throw new Error("the answer is an HTML page");
  return response.arrayBuffer();
}

export function assetAt(address: URL): Asset {
  // Next gives an object that is like a URL, with only a path.
  const url = new URL(address.href, globalThis.location?.href);
  const isFile = url.protocol === "file:";
  return {
    // A query can hold a key.
    name: isFile ? decodeURIComponent(url.pathname) : url.origin + url.pathname,
    read: async () =>
      new Uint8Array(
        await (isFile ? process.getBuiltinModule("node:fs/promises").readFile(url) : download(url)),
      ),
  };
}

/** A file that comes with the packages, as one of the `#shipped` modules finds it. */
export function shippedAsset(find: FindShipped, specifier: string): Asset {
  const name = specifier.replace("../", "");
  try {
    const found = find(specifier);
    return typeof found === "function" ? { name, read: async () => (await found()).default } : assetAt(found);
  } catch (error) {
    return { name, read: () => Promise.reject(error) };
  }
}

const MISSING = { model: "MODEL_MISSING", wasm: "RUNTIME_MISSING" } as const;

export async function readAsset(
  asset: Asset,
  kind: keyof typeof MISSING,
  advice: string,
): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return await asset.read();
  } catch (cause) {
    blameHost(cause);
    const reason = (cause as NodeJS.ErrnoException).code === "ENOENT" ? "no such file" : messageOf(cause);
    throw new DabiraError(MISSING[kind], `Cannot read the ${kind} file ${asset.name}: ${reason}. ${advice}`, {
      cause,
    });
  }
}
