// A system's name stays the same when its script or its model changes. These are the files that show it has.
import { createHash } from "node:crypto";
import type { Stats } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import type { Method } from "../systems/registry.ts";
import { digestOf } from "./digest.ts";

const SCRIPT = /\.(?:py|[cm]?[jt]s|sh|bash|pl|rb|r|awk|sed|lua|php)$/i;
/** What changes by being run, or is no part of a system. */
const SKIPPED = /^(?:\..*|node_modules|__pycache__|venv|.*\.log)$/;
/** A larger file is known by its size and time, and is not read. */
const MOST_BYTES = 2 ** 24;
/** Past this many, a system is taken to have changed. */
const MOST_FILES = 10_000;

export interface OwnFiles {
  digest: string;
  /** When the newest was written, in milliseconds. */
  changedAt: number;
}

/** What the words of a shell line may name: a file or a folder, a Python module, or a program on the PATH. */
function pathsIn(line: string): string[] {
  // The command writes to what follows `>`.
  const read = line.replace(/>+\s*(?:"[^"]*"|'[^']*'|[^\s;&|]+)/g, " ");
  const quoted = [...read.matchAll(/"([^"]*)"|'([^']*)'/g)].map(([, double, single]) => (double ?? single)!);
  const words = [...quoted, ...read.split(/[\s"'`=;&|<()]+/)].filter(Boolean);
  const programs = [...read.matchAll(/(?:^|[;&|(])\s*([\w.-]+)(?=\s|$)/g)].map(([, name]) => name!);
  const modules = [...read.matchAll(/\s-m\s+(\w+)/g)].flatMap(([, name]) => [name!, `${name}.py`]);
  const expand = (word: string): string =>
    word.replace(/^~(?=\/)/, homedir()).replace(/\$\{?(\w+)\}?/g, (all, name) => process.env[name] ?? all);
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return [
    ...words.map(expand),
    ...modules,
    ...programs.flatMap((name) => folders.map((at) => join(at, name))),
  ];
}

/** Those of `paths` that are files, the files in those that are folders, and the scripts beside a script. */
async function findFiles(paths: readonly string[], out: string): Promise<Map<string, Stats> | undefined> {
  const found = new Map<string, Stats>();
  const namesIn = async (folder: string) => (await readdir(folder).catch(() => [])).sort();
  const queue = new Set(paths);
  for (const path of queue) {
    if (queue.size > MOST_FILES) return undefined;
    const file = await stat(path).catch(() => undefined);
    if (file?.isDirectory() && resolve(path) !== resolve(out)) {
      for (const name of await namesIn(path)) if (!SKIPPED.test(name)) queue.add(join(path, name));
    } else if (file?.isFile()) {
      found.set(path, file);
      if (!SCRIPT.test(path) || !paths.includes(path)) continue;
      for (const name of await namesIn(dirname(path)))
        if (SCRIPT.test(name)) queue.add(join(dirname(path), name));
    }
  }
  return found;
}

async function contentOf(path: string, { size, mtimeMs }: Stats): Promise<string> {
  const bytes = size <= MOST_BYTES && (await readFile(path).catch(() => undefined));
  return bytes ? createHash("sha256").update(bytes).digest("hex") : `${size} ${mtimeMs}`;
}

/** The files that a command names, or a ready engine's folder. `columns` are what `{to}` can stand for. */
export async function ownFilesOf(
  method: Method,
  columns: readonly string[],
  out: string,
): Promise<OwnFiles | undefined> {
  const paths =
    method.kind === "command"
      ? columns.flatMap((to) => pathsIn(method.command.replaceAll("{to}", to)))
      : method.kind === "engine" && method.engine !== "llm" && method.argument && [method.argument];
  if (!paths) return undefined;
  const files = await findFiles(paths, out);
  if (!files) return { digest: digestOf([Date.now()]), changedAt: Date.now() };
  const contents: string[] = [];
  for (const [path, file] of files) contents.push(await contentOf(path, file));
  return {
    digest: digestOf(contents),
    changedAt: Math.max(...[...files.values()].map(({ mtimeMs }) => mtimeMs)),
  };
}
