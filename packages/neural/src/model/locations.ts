import { DabiraError, describe, type Language, messageOf } from "@dabira/core";
import { shippedModels } from "../shipped.ts";

/** A folder that holds `to-fa/` and `to-tg/`: a path or a `file:` URL in Node, or a web address. */
export type ModelFolder = string | URL;

function folderUrl(folder: ModelFolder): URL {
  if (typeof folder !== "string" && !(folder instanceof URL)) {
    throw new DabiraError("INVALID_OPTION", `"models" must be a path or a URL, not ${describe(folder)}.`);
  }
  const slashed = String(folder).replace(/\/?$/, "/");
  // Asked for by name, so that bundlers see no import of Node's modules.
  const url = globalThis.process?.getBuiltinModule?.("node:url");
  return url && !/^(?:file|https?):/.test(slashed)
    ? url.pathToFileURL(slashed)
    : new URL(slashed, globalThis.location?.href);
}

export function locate(folder: ModelFolder | undefined, to: Language, file: string): URL {
  return new URL(`to-${to}/${file}`, folder === undefined ? shippedModels() : folderUrl(folder));
}

export function nameOf(url: URL): string {
  return url.protocol === "file:" ? decodeURIComponent(url.pathname) : url.origin + url.pathname;
}

export async function readBytes(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  try {
    if (url.protocol === "file:")
      return new Uint8Array(await process.getBuiltinModule("node:fs/promises").readFile(url));
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    const reason = (cause as NodeJS.ErrnoException).code === "ENOENT" ? "no such file" : messageOf(cause);
    throw new DabiraError(
      "MODEL_MISSING",
      `Cannot read the model file ${nameOf(url)}: ${reason}. Reinstall the package, or set "models" to the folder that holds to-fa and to-tg.`,
      { cause },
    );
  }
}
