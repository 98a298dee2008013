import { DabiraError, type Language } from "@dabira/core";
import { type Manifest, MODEL_FILES, MODEL_FORMAT } from "@dabira/rules";
import { locate, type ModelFolder, nameOf, readBytes } from "./locations.ts";

export interface ModelFiles {
  manifest: Manifest;
  network: Uint8Array;
  vocabulary: string;
  words: string;
}

export function corrupt(name: string, reason: string, cause?: unknown): DabiraError {
  const advice = 'Reinstall the package, or check the option "models".';
  return new DabiraError("MODEL_CORRUPT", `The model file ${name} is corrupt: ${reason}. ${advice}`, {
    cause,
  });
}

async function readManifest(url: URL, to: Language): Promise<Manifest> {
  const text = new TextDecoder().decode(await readBytes(url));
  let manifest: Partial<Manifest> | null;
  try {
    manifest = JSON.parse(text);
  } catch (cause) {
    throw corrupt(nameOf(url), "it is not JSON", cause);
  }
  if (typeof manifest?.format === "number" && manifest.format > MODEL_FORMAT) {
    const versions = `is in model format ${manifest.format}, and this release reads format ${MODEL_FORMAT}`;
    throw new DabiraError("MODEL_CORRUPT", `${nameOf(url)} ${versions}. Upgrade dabira.`);
  }
  for (const field of ["format", "labels", "vectors", "wordCosts", "calibration", "files"] as const) {
    if (manifest?.[field] == null) throw corrupt(nameOf(url), `it has no "${field}"`);
  }
  if (manifest?.to !== to) throw corrupt(nameOf(url), `it is not a model to "${to}"`);
  return manifest as Manifest;
}

async function sha256(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function unzip(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
}

export async function readModelFiles(folder: ModelFolder | undefined, to: Language): Promise<ModelFiles> {
  const manifest = await readManifest(locate(folder, to, "manifest.json"), to);
  async function read(file: string): Promise<Uint8Array<ArrayBuffer>> {
    const url = locate(folder, to, file);
    const bytes = await readBytes(url);
    // Damaged weights would load, and give wrong text. Pages served over plain HTTP have no `subtle`.
    if (crypto.subtle && (await sha256(bytes)) !== manifest.files[file]) {
      throw corrupt(nameOf(url), "its checksum is not the manifest's");
    }
    return bytes;
  }
  const [network, vocabulary, words] = await Promise.all([
    read(MODEL_FILES.network),
    read(MODEL_FILES.vocabulary).then(unzip),
    read(MODEL_FILES.words).then(unzip),
  ]);
  return { manifest, network, vocabulary, words };
}
