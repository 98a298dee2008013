import { liteToTajik } from "@dabira/lite/to-tg";
import type { TransliterateOptions } from "../options.ts";
import { type Transliterate, type Transliterator, withEngine } from "./transliterator.ts";

export { DabiraError, type ErrorCode, type Language } from "@dabira/core";
export type { Lexicon } from "@dabira/rules";
export type { TransliterateOptions, Transliterator };

/**
 * A transliterator with default options of its own. Its lexicon is compiled once.
 *
 * @example
 * createTransliterator({ lexicon: { Аврупо: "اروپا" } }).transliterate("اروپا"); // "Аврупо"
 */
export function createTransliterator(options?: TransliterateOptions): Transliterator {
  return withEngine(liteToTajik, options, "tg");
}

const shared = /* @__PURE__ */ createTransliterator();

/**
 * Writes Farsi in Tajik's script, synchronously. Text that is already Tajik stays.
 *
 * @example
 * transliterate("سلام، دنیا!"); // "Салом, дунё!"
 */
export const transliterate: Transliterate = shared.transliterate;

/**
 * A `TransformStream` that takes strings or UTF-8 bytes, and gives their transliteration as strings.
 *
 * @example
 * file.stream().pipeThrough(createStream());
 */
export const createStream: Transliterator["createStream"] = shared.createStream;
