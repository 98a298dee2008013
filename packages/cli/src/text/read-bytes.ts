import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { fileError } from "@dabira/core/node";

export const nameOf = (path: string): string => (path === "-" ? "standard input" : path);

/** A file's bytes, unzipped if its name ends in `.gz`. It stops once it has more than `limit`, for the caller to refuse. */
export async function readBytes(path: string, limit: number): Promise<Uint8Array> {
  const file = path === "-" ? process.stdin : createReadStream(path, { highWaterMark: 2 ** 20 });
  const pieces: Buffer[] = [];
  let length = 0;
  try {
    for await (const piece of /\.gz$/i.test(path) ? pipeline(file, createGunzip(), () => {}) : file) {
      pieces.push(piece);
      length += piece.length;
      if (length > limit) break;
    }
  } catch (error) {
    throw fileError("read", nameOf(path), error);
  }
  return Buffer.concat(pieces);
}
