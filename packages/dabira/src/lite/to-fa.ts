import { liteToFarsi } from "@dabira/lite/to-fa";
import type { TransliterateOptions } from "../options.ts";
import { type Transliterate, type Transliterator, withEngine } from "./transliterator.ts";

export { DabiraError, type ErrorCode, type Language } from "@dabira/core";
export type { Lexicon } from "@dabira/rules";
export type { TransliterateOptions, Transliterator };

/**
 * A transliterator with default options of its own. Its lexicon is compiled once.
 *
 * @example
 * createTransliterator({ lexicon: { Теҳрон: "طهران" } }).transliterate("Теҳрон"); // "طهران"
 */
export function createTransliterator(options?: TransliterateOptions): Transliterator {
  return withEngine(liteToFarsi, options, "fa");
}

const shared = /* @__PURE__ */ createTransliterator();

/**
 * Writes Tajik in Farsi's script, synchronously. Text that is already Farsi stays.
 *
 * @example
 * transliterate("Салом, дунё!"); // "سلام، دنیا!"
 */
export const transliterate: Transliterate = shared.transliterate;

/**
 * A `TransformStream` that takes strings or UTF-8 bytes, and gives their transliteration as strings.
 *
 * @example
 * file.stream().pipeThrough(createStream());
 */
export const createStream: Transliterator["createStream"] = shared.createStream;
