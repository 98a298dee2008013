import { liteEngine } from "@dabira/lite";
import { type Transliterate, type Transliterator, withEngine } from "./lite/transliterator.ts";
import type { TransliterateOptions } from "./options.ts";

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
  return withEngine(liteEngine, options);
}

const shared = /* @__PURE__ */ createTransliterator();

/**
 * Writes Tajik in Farsi's script, or Farsi in Tajik's, synchronously and with nothing to load.
 *
 * @example
 * transliterate("Салом, дунё!"); // "سلام، دنیا!"
 * transliterate(["کتاب", "گل"], { to: "tg" }); // ["китоб", "гул"]
 */
export const transliterate: Transliterate = shared.transliterate;

/**
 * A `TransformStream` that takes strings or UTF-8 bytes, and gives their transliteration as strings.
 *
 * @example
 * file.stream().pipeThrough(createStream({ to: "fa" }));
 */
export const createStream: Transliterator["createStream"] = shared.createStream;
