import { randomUUID } from "node:crypto";
import { constants, rmSync } from "node:fs";
import { access, chmod, mkdir, open, realpath, rename, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { fileError } from "./file-error.ts";

type Piece = string | Uint8Array;

const unfinished = new Set<string>();

function removeUnfinished(): void {
  for (const path of unfinished) rmSync(path, { force: true });
}

/** Refuses a file that is marked read-only, which a rename would replace all the same. */
export async function checkWritable(path: string): Promise<void> {
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile()) return;
  // The superuser has access to any file.
  if ((file.mode & 0o222) === 0) throw fileError("write", path, new Error("it is read-only"));
  await access(path, constants.W_OK).catch((error) => {
    throw fileError("write", path, error);
  });
}

/**
 * Writes a file beside `path` and renames it when it is whole, so a failure leaves what was there.
 * Missing folders are made, and a `.gz` file is zipped.
 */
export async function writeAside(
  path: string,
  content: Piece | Iterable<Piece> | AsyncIterable<Piece>,
): Promise<void> {
  const pieces = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
  async function write(to: string, mode?: number): Promise<void> {
    // Opened first: a stream that opens its own file can create it after a failure has cleaned up.
    const file = (await open(to, "w", mode)).createWriteStream();
    await (/\.gz$/i.test(path) ? pipeline(pieces, createGzip(), file) : pipeline(pieces, file));
  }
  await checkWritable(path);
  const existing = await stat(path).catch(() => undefined);
  // Write through a link rather than over it.
  const target = await realpath(path).catch(() => path);
  const aside = join(dirname(target), `.${basename(target).slice(0, 40)}.${randomUUID()}.part`);
  if (unfinished.size === 0) process.on("exit", removeUnfinished);
  unfinished.add(aside);
  try {
    // A device or a pipe cannot be replaced, and a folder should fail before the work is done.
    if (existing && !existing.isFile()) return await write(path);
    await mkdir(dirname(target), { recursive: true });
    try {
      await write(aside, existing?.mode);
      if (existing) await chmod(aside, existing.mode);
      await rename(aside, target);
    } finally {
      rmSync(aside, { force: true });
    }
  } catch (error) {
    throw (error as NodeJS.ErrnoException).syscall ? fileError("write", path, error) : error;
  } finally {
    unfinished.delete(aside);
    if (unfinished.size === 0) process.off("exit", removeUnfinished);
  }
}

/** Whether two paths lead to one existing file, through links too. */
export async function isSameFile(first: string, second: string): Promise<boolean> {
  const [a, b] = await Promise.all(
    [first, second].map((path) => stat(path, { bigint: true }).catch(() => {})),
  );
  return !!a && !!b && a.isFile() && a.dev === b.dev && a.ino === b.ino;
}
