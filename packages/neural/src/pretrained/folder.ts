import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf } from "@dabira/core/internal";
import { type ManifestBase, type Model, readModel } from "../model/files.ts";

export type Target = "fa" | "tg" | "formal";

export interface Manifest extends ManifestBase {
  /** The model that was fine-tuned. */
  base: string;
  to: Target;
  maxCharacters: number;
  endToken: string;
  padToken: string;
}

/** As a stream, since weights can be larger than a buffer. */
async function sha256(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const bytes of createReadStream(path, { highWaterMark: 2 ** 22 })) hash.update(bytes);
  return hash.digest("hex");
}

/** A model that `dabira-finetune` exported, with each of its files checked. */
export async function openFolder(models: string, to: Target): Promise<Model<Manifest> & { path: string }> {
  const name = to === "formal" ? to : `to-${to}`;
  const fields = ["base", "to", "maxCharacters", "endToken", "padToken"] as const;
  const model = await readModel<Manifest>(pathToFileURL(models), name, { format: 1, fields });
  const { manifest, corrupt } = model;
  if (manifest.to !== to) throw corrupt("manifest.json", `it is not a model to "${to}"`);
  if (!Number.isInteger(manifest.maxCharacters) || manifest.maxCharacters < 1) {
    throw corrupt("manifest.json", 'its "maxCharacters" is not a whole number');
  }
  // The library would take a relative path for the name of a model on the Hub.
  const path = resolve(models, name);
  for (const [file, expected] of Object.entries(manifest.files)) {
    const found = await sha256(join(path, file)).catch((cause: NodeJS.ErrnoException) => {
      throw corrupt(file, cause.code === "ENOENT" ? "it is missing" : messageOf(cause), cause);
    });
    if (found !== expected) throw corrupt(file, "its checksum is not the manifest's");
  }
  return { ...model, path };
}
