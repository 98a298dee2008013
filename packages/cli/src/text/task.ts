import { stat } from "node:fs/promises";
import { type Block, BlockReader, DabiraError, type Language, toAligned } from "@dabira/core/internal";
import { checkWritable, fileError, readText } from "@dabira/core/node";
import { type Convert, type ConvertedDocument, convertDocument, isZipped, LIMITS } from "@dabira/documents";
import { checkSignature, faultOfExtension, naming } from "@dabira/documents/internal";
import { countedStream } from "./counted-stream.ts";
import type { TextFlags } from "./flags.ts";
import { extensionOf, type Input } from "./inputs.ts";
import type { Result } from "./notices.ts";
import { type Output, write } from "./outputs.ts";
import { nameOf, readBytes } from "./read-bytes.ts";
import type { ReviewFiles, ReviewFlags } from "./review-files.ts";

/** What a command does to text. */
export interface Task {
  /** For the progress bar. */
  label: string;
  /** The language of every input, if it is known. */
  from?: Language;
  /** How many calls to keep going at once. */
  width: number;
  /** Whether lines that may be verse must come in one block. */
  holdsVerse?: boolean;
  /** Converts plain text as it streams past, a block at a time. */
  filter(blocks: AsyncIterable<Block>): AsyncIterable<string>;
  /** Converts the text of a document. Missing if `filter` gives a table about the text, and no conversion of it. */
  convert?: Convert;
}

export interface Run {
  task: Task;
  flags: TextFlags & ReviewFlags;
  review?: ReviewFiles;
  onBytes?: (count: number) => void;
}

/** The blocks of an input with its language, which is detected once so that every block gets the same. */
async function* blocksIn(
  pieces: AsyncIterable<string> | string[],
  given: Language | undefined,
  holdsVerse = false,
): AsyncGenerator<Block> {
  const reader = new BlockReader(given, process.stdin.isTTY, holdsVerse);
  for await (const piece of pieces) yield* reader.add(piece);
  yield* reader.end();
}

async function convertWhole(
  input: Input,
  convert: Convert,
  { task, flags, review, onBytes }: Run,
): Promise<ConvertedDocument<Uint8Array>> {
  const { path } = input;
  const format = input.format!;
  const { text, encoding, columns, fields, separator, threshold } = flags;
  const limit = isZipped(format) ? LIMITS.zipBytes : LIMITS.textBytes;
  const bytes = text === undefined ? await readBytes(path, limit) : Buffer.from(`${text}\n`);
  // The bar counts bytes on disk, which in a .gz file are fewer.
  const size = (await stat(path).catch(() => {}))?.size ?? bytes.length;
  let reported = 0;
  const reportUpTo = (share: number): void => {
    onBytes?.(Math.round(share * size) - reported);
    reported = Math.round(share * size);
  };
  const result = await convertDocument(bytes, {
    format,
    convert,
    name: text === undefined ? nameOf(path) : "--text",
    from: task.from,
    encoding: text === undefined ? encoding : undefined,
    columns,
    fields,
    separator,
    threshold,
    corrections: review?.correctionsFor(input),
    concurrency: task.width,
    onProgress: (done, total) => reportUpTo(done / total),
  });
  reportUpTo(1);
  const { content, doubts } = result;
  review?.add(input, doubts);
  // Plain text loses its BOM here as it does in a stream.
  const hasBom = format === "text" && Buffer.from("\ufeff").equals(content.subarray(0, 3));
  return hasBom ? { ...result, content: content.subarray(3) } : result;
}

/** The text of a zipped document, a paragraph to a line. */
async function textOf(input: Input, run: Run): Promise<string[]> {
  const texts: string[] = [];
  const collect: Convert = (text) => {
    texts.push(`${text}\n`);
    return toAligned({ text }, text.length);
  };
  await convertWhole(input, collect, run);
  return texts;
}

/** Converts one input. Plain text streams through in bounded memory, unless it is proofread. */
export async function runTask(input: Input, output: Output, run: Run): Promise<Result | undefined> {
  const { task, flags, review, onBytes } = run;
  const { path, format } = input;
  if (!format) {
    // A name that is mistyped is the first thing to hear of.
    await stat(path).catch((error) => Promise.reject(fileError("read", path, error)));
    throw new DabiraError("INVALID_INPUT", `${path}: ${faultOfExtension(extensionOf(path)!)}`);
  }
  if (output) await checkWritable(output);
  if (task.convert && (format !== "text" || review)) {
    const { content, doubts, ...result } = await convertWhole(input, task.convert, run);
    await write(output, [content]);
    return result;
  }
  const { text, encoding } = flags;
  const checkHead = (head: Uint8Array) => naming(nameOf(path), () => checkSignature(head));
  const plain = () => (text === undefined ? readText(path, { encoding, onBytes, checkHead }) : [`${text}\n`]);
  const pieces = isZipped(format) ? await textOf(input, run) : plain();
  // Someone who types a line expects its answer at once.
  const isTyped = path === "-" && text === undefined && process.stdin.isTTY;
  const blocks = blocksIn(pieces, task.from, task.holdsVerse && !isTyped);
  const stream = task.convert && countedStream(blocks, task.filter);
  await write(output, stream?.texts ?? task.filter(blocks));
  return stream?.account();
}
