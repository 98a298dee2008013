import { DabiraError, Decoder, messageOf } from "@dabira/core/internal";
import {
  type Entry,
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js";
import { encode } from "./encode.ts";
import { broken } from "./errors.ts";
import { checkSize, countMarks, LIMITS } from "./limits.ts";

/** A worker's script would have to be found at run time, and the platform's own streams are quick enough. */
const IN_THREAD = { useWebWorkers: false };

/** An EPUB's first file must have a bare header. */
const createWriter = (): ZipWriter<Uint8Array> =>
  new ZipWriter(new Uint8ArrayWriter(), { ...IN_THREAD, extendedTimestamp: false, dataDescriptor: false });

/** A zip in memory. Only the files that are asked for are unzipped, and the rest are copied as they lie. */
export class Zip {
  private readonly files = new Map<string, FileEntry>();
  private textBytes = 0;
  private marks = 0;

  private constructor(private readonly entries: readonly Entry[]) {
    for (const entry of entries) if (!entry.directory) this.files.set(entry.filename, entry);
  }

  /** `kind` says what it should be, such as "a Word file". */
  static async open(bytes: Uint8Array, kind: string): Promise<Zip> {
    checkSize("it holds", bytes.length, LIMITS.zipBytes);
    const entries: Entry[] = [];
    let total = 0;
    try {
      for await (const entry of new ZipReader(new Uint8ArrayReader(bytes), IN_THREAD).getEntriesGenerator()) {
        // Files that share their bytes could make a copy far larger than the zip.
        total += Math.max(entry.uncompressedSize, entry.compressedSize);
        checkSize("it expands to", total, LIMITS.zipBytes);
        if (entries.push(entry) > LIMITS.zipFiles) {
          throw new DabiraError(
            "LIMIT_EXCEEDED",
            `it holds more than the limit of ${LIMITS.zipFiles} files.`,
          );
        }
      }
    } catch (cause) {
      if (cause instanceof DabiraError) throw cause;
      throw broken(`it is not a zip file, as ${kind} must be. It may be damaged or cut short.`, cause);
    }
    return new Zip(entries);
  }

  static async create(texts: Record<string, string>): Promise<Uint8Array> {
    const writer = createWriter();
    for (const [path, text] of Object.entries(texts))
      await writer.add(path, new Uint8ArrayReader(encode(text)));
    return writer.close();
  }

  get paths(): string[] {
    return [...this.files.keys()];
  }

  /** The text of an XML file. One that grows past the size that the zip states for it is refused as it does so. */
  async text(path: string): Promise<string> {
    const entry = this.files.get(path);
    if (!entry) throw broken("it is missing.");
    this.textBytes += entry.uncompressedSize;
    checkSize("the text expands to", this.textBytes, LIMITS.textBytes);
    const bytes = await entry.getData(new Uint8ArrayWriter(), { checkSignature: true }).catch((cause) => {
      throw broken(`it cannot be unzipped: ${messageOf(cause)}.`, cause);
    });
    const text = new Decoder(bytes, "utf-8", "it", "It may be encrypted.").decode(bytes);
    this.marks = countMarks(text, this.marks);
    return text;
  }

  /** A copy in which these files have new text. Order, dates and the choice of compression are kept. */
  async with(texts: ReadonlyMap<string, string>): Promise<Uint8Array> {
    const writer = createWriter();
    try {
      for (const entry of this.entries) await this.copy(entry, writer, texts.get(entry.filename));
      return await writer.close();
    } catch (cause) {
      throw broken(`its zip is damaged: ${messageOf(cause)}.`, cause);
    }
  }

  private async copy(
    entry: Entry,
    writer: ZipWriter<Uint8Array>,
    text: string | undefined,
  ): Promise<unknown> {
    const { filename, lastModDate, compressionMethod, uncompressedSize, signature, encrypted } = entry;
    if (entry.directory) return writer.add(filename, undefined, { lastModDate, directory: true });
    if (text !== undefined) {
      const level = compressionMethod === 0 ? 0 : undefined;
      return writer.add(filename, new Uint8ArrayReader(encode(text)), { lastModDate, level });
    }
    if (encrypted) throw new Error(`${filename} has a password`);
    const packed = await entry.getData(new Uint8ArrayWriter(), { passThrough: true });
    const facts = { lastModDate, compressionMethod, uncompressedSize, signature };
    return writer.add(filename, new Uint8ArrayReader(packed), { ...facts, passThrough: true });
  }
}
