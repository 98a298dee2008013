// Keeps a run from writing over the files that it reads besides its inputs.
import { readdir, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { DabiraError } from "@dabira/core";
import { isOutside } from "./outside-engine.ts";

/** The options that name something to read. */
export interface ReadFlags {
  lexicon?: string;
  corrections?: string;
  cache?: string | false;
  models?: string;
  engine?: string;
}

/** What two paths share if they lead to one file, through links too, or would once it is written. */
export async function identityOf(path: string): Promise<string> {
  const file = await stat(path === "-" ? "/dev/stdin" : path, { bigint: true }).catch(() => {});
  return file?.isFile() ? `${file.dev}:${file.ino}` : resolve(path);
}

/** What a folder of models holds, as far down as models lie. Other files may be kept beside them. */
async function modelFiles(folder: string | undefined, depth = 2): Promise<string[]> {
  if (folder === undefined || depth === 0) return [];
  const paths = (await readdir(folder).catch(() => [])).map((name) => join(folder, name));
  const below = await Promise.all(paths.map((path) => modelFiles(path, depth - 1)));
  const isModel = paths.some((path) => /(?:\.onnx|[\\/](?:manifest|config)\.json)$/.test(path));
  return [...(isModel ? paths : []), ...below.flat()];
}

async function filesRead({ lexicon, corrections, cache, models, engine }: ReadFlags) {
  const pretrained = isOutside(engine) ? /^pretrained:(.*)/.exec(engine)?.[1] : undefined;
  const isLlm = isOutside(engine) && !pretrained;
  return Object.entries({
    "the lexicon": [lexicon],
    "the file of corrections": [corrections],
    "the cache of replies": [isLlm && (cache ?? (await import("@dabira/bench/llm")).userReplyCache())],
    "a file of the model": await modelFiles(pretrained ?? models),
  }).flatMap(([role, paths]) => paths.flatMap((path) => (path ? { role, path } : [])));
}

/** Refuses these outputs of `flag` if one is a file that the options read. `--overwrite` does not lift this. */
export async function guardFilesRead(
  flag: string,
  outputs: readonly (string | undefined)[],
  flags: ReadFlags,
): Promise<void> {
  const paths = outputs.filter((path) => path !== undefined);
  const read = paths.length > 0 ? await filesRead(flags) : [];
  if (read.length === 0) return;
  const written = new Set(await Promise.all(paths.map(identityOf)));
  for (const { role, path } of read) {
    if (written.has(await identityOf(path))) {
      throw new DabiraError("INVALID_OPTION", `${flag} would replace ${path}, which is ${role}.`);
    }
  }
}
