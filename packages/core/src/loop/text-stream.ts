import { describe } from "../checks.ts";
import { DabiraError } from "../errors.ts";
import { type Language, otherLanguage } from "../language.ts";
import { type Block, BlockReader } from "../stream.ts";
import type { Plan } from "./convert.ts";

/** It takes strings or UTF-8 bytes, cut anywhere, and gives strings. */
export type TextStream = TransformStream<string | Uint8Array, string>;

function createDecoder(): (chunk?: unknown) => string {
  // A BOM stays, as it does in a string.
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  return (chunk) => {
    if (typeof chunk === "string") return chunk;
    if (chunk !== undefined && !ArrayBuffer.isView(chunk)) {
      throw new DabiraError("INVALID_INPUT", `A stream takes strings or bytes, not ${describe(chunk)}.`);
    }
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch (cause) {
      const advice = "Pipe it through a TextDecoderStream for its encoding first.";
      throw new DabiraError("INVALID_ENCODING", `The stream is not UTF-8 text. ${advice}`, { cause });
    }
  };
}

/** A stream that converts each block of its text. Without `to`, the direction is detected. */
export function createTextStream(
  { to, readLines }: Plan,
  convert: (text: string, to: Language | undefined) => string | Promise<string>,
  signal?: AbortSignal,
): TextStream {
  const decode = createDecoder();
  const reader = new BlockReader(to && otherLanguage(to), false, to !== "fa" && readLines !== undefined);
  let abort: () => void;
  async function send(blocks: Block[], controller: TransformStreamDefaultController<string>): Promise<void> {
    for (const { text, language } of blocks) {
      controller.enqueue(await convert(text, language && otherLanguage(language)));
    }
  }
  return new TransformStream({
    start(controller) {
      // The stream may be waiting for input, with no call in hand that would notice.
      abort = () => controller.error(signal?.reason);
      if (signal?.aborted) abort();
      signal?.addEventListener("abort", abort, { once: true });
    },
    transform: (chunk, controller) => send(reader.add(decode(chunk ?? null)), controller),
    async flush(controller) {
      signal?.removeEventListener("abort", abort);
      await send([...reader.add(decode()), ...reader.end()], controller);
    },
  });
}
