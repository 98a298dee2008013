import { DabiraError } from "@dabira/core";
import { shipped } from "#shipped/models";
import type { FindShipped } from "../shipped.ts";
import { type Asset, assetAt, type ModelFolder, readAsset, shippedAsset, toUrl } from "./locations.ts";

/** What every kind of model has in its `manifest.json`. */
export interface ManifestBase {
  format: number;
  /** The SHA-256 of each file, by name. */
  files: Record<string, string>;
}

export interface Model<Manifest extends ManifestBase = ManifestBase> {
  manifest: Manifest;
  /** A file that the manifest lists, checked against it. */
  read(file: string): Promise<Uint8Array<ArrayBuffer>>;
  /** The same for a file of gzipped text. */
  readText(file: string): Promise<string>;
  /** The error for a file that cannot be used. */
  corrupt(file: string, reason: string, cause?: unknown): DabiraError;
}

interface ModelKind<Manifest> {
  /** The newest format that can be read. */
  format: number;
  /** What the manifest must have. */
  fields: readonly (keyof Manifest & string)[];
  /** Finds the shipped model, if it comes with another package than this. */
  find?: FindShipped;
}

const MANIFEST = "manifest.json";

function locate(folder: ModelFolder | undefined, path: string, find: FindShipped): Asset {
  if (folder === undefined) return shippedAsset(find, `../models/${path}`);
  const url = toUrl(folder, "models");
  return assetAt(new URL(url.pathname.replace(/\/?$/, "/") + path, url));
}

async function sha256(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function unzip(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
}

/** Opens the model `name` of a folder, or the shipped one. */
export async function readModel<Manifest extends ManifestBase>(
  folder: ModelFolder | undefined,
  name: string,
  { format, fields, find = shipped }: ModelKind<Manifest>,
): Promise<Model<Manifest>> {
  const asset = (file: string): Asset => locate(folder, `${name}/${file}`, find);
  const advice = `Reinstall the package, or set the option "models" to the folder that holds ${name}.`;
  const readUnchecked = (file: string) => readAsset(asset(file), "model", advice);
  const corrupt: Model["corrupt"] = (file, reason, cause) =>
    new DabiraError("MODEL_CORRUPT", `The model file ${asset(file).name} is corrupt: ${reason}. ${advice}`, {
      cause,
    });

  const text = new TextDecoder().decode(await readUnchecked(MANIFEST));
  let manifest: Manifest;
  try {
    manifest = JSON.parse(text) ?? {};
  } catch (cause) {
    throw corrupt(MANIFEST, "it is not JSON", cause);
  }
  if (manifest.format > format) {
    const versions = `is in model format ${manifest.format}, and this engine reads format ${format}`;
    const remedy = "Upgrade dabira, or name a folder that was trained for this engine.";
    throw new DabiraError("MODEL_CORRUPT", `${asset(MANIFEST).name} ${versions}. ${remedy}`);
  }
  for (const field of ["format", ...fields, "files"] as const) {
    if (manifest[field] == null) throw corrupt(MANIFEST, `it has no "${field}"`);
  }

  async function read(file: string): Promise<Uint8Array<ArrayBuffer>> {
    const bytes = await readUnchecked(file);
    // Damaged weights would load, and give wrong text. Pages served over plain HTTP have no `subtle`.
    if (crypto.subtle && (await sha256(bytes)) !== manifest.files[file]) {
      throw corrupt(file, "its checksum is not the manifest's");
    }
    return bytes;
  }
  return { manifest, read, readText: (file) => read(file).then(unzip), corrupt };
}
