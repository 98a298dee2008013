import { createReadStream } from "node:fs";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { Decoder } from "../decoder.ts";
import { DabiraError } from "../errors.ts";
import { fileError } from "./file-error.ts";

export interface ReadOptions {
  /** Any label that `TextDecoder` knows. A byte order mark overrules it. Default: UTF-8. */
  encoding?: string;
  /** Called with the size of each piece taken from the file, before any unzipping. */
  onBytes?: (count: number) => void;
  /** Sees the first bytes before they are decoded, and may refuse the file by throwing. */
  checkHead?: (bytes: Uint8Array) => Promise<void>;
}

/** The most UTF-16 units in one line. */
const MAX_LINE = 64 * 2 ** 20;

const nameOf = (path: string): string => (path === "-" ? "standard input" : path);

/** The text of a file, in pieces, without its BOM. `-` is standard input, and a `.gz` file is unzipped. */
export async function* readText(path: string, options: ReadOptions = {}): AsyncGenerator<string> {
  const { encoding, onBytes, checkHead } = options;
  let decoder: Decoder | undefined;
  const file: Readable = path === "-" ? process.stdin : createReadStream(path);
  if (onBytes) file.pause().on("data", (bytes: Buffer) => onBytes(bytes.length));
  try {
    // The pipeline's errors surface in the loop.
    for await (const bytes of /\.gz$/i.test(path) ? pipeline(file, createGunzip(), () => {}) : file) {
      if (decoder) yield decoder.decode(bytes, true);
      else {
        await checkHead?.(bytes);
        decoder = new Decoder(bytes, encoding, nameOf(path));
        yield decoder.decode(bytes, true).replace(/^\ufeff/, "");
      }
    }
    yield decoder?.decode() ?? "";
  } catch (error) {
    throw error instanceof DabiraError ? error : fileError("read", nameOf(path), error);
  }
}

/** The text of a file in blocks of whole lines, with their line ends. */
export async function* readBlocks(path: string, options?: ReadOptions): AsyncGenerator<string> {
  let rest = "";
  for await (const text of readText(path, options)) {
    // A CR that ends the piece may be half of a CRLF.
    const end = Math.max(text.lastIndexOf("\n"), text.slice(0, -1).lastIndexOf("\r")) + 1;
    if (end > 0) {
      yield rest + text.slice(0, end);
      rest = "";
    }
    rest += text.slice(end);
    if (rest.length > MAX_LINE) {
      throw new DabiraError("LIMIT_EXCEEDED", `${nameOf(path)} has a line of over ${MAX_LINE} characters.`);
    }
  }
  if (rest) yield rest;
}

/** The lines of a file without their ends (LF, CRLF or CR), in batches, since a promise for each is slow. */
export async function* readLines(path: string, options?: ReadOptions): AsyncGenerator<string[]> {
  for await (const block of readBlocks(path, options)) {
    const lines = block.split(/\r\n?|\n/);
    if (lines.at(-1) === "") lines.pop();
    yield lines;
  }
}
