import {
  composeSync,
  type SyncTransliterate,
  type TransliterateOptions,
  type SyncTransliterator as Transliterator,
} from "@dabira/core/internal";
import { planner } from "@dabira/lite/restore";
import { liteToFarsi } from "@dabira/lite/to-fa";

export { DabiraError, type ErrorCode, type Language, type Lexicon } from "@dabira/core";
export type { TransliterateOptions, Transliterator };

/**
 * A transliterator with default options of its own. Its lexicon is compiled once.
 *
 * @example
 * createTransliterator({ lexicon: { Теҳрон: "طهران" } }).transliterate("Теҳрон"); // "طهران"
 */
export function createTransliterator(options?: TransliterateOptions): Transliterator {
  return composeSync({ engine: liteToFarsi, planner, to: "fa" }, options);
}

const shared = /* @__PURE__ */ createTransliterator();

/**
 * Writes Tajik in Farsi's script, synchronously. Text that is already Farsi stays.
 *
 * @example
 * transliterate("Салом, дунё!"); // "سلام، دنیا!"
 */
export const transliterate: SyncTransliterate = shared.transliterate;

/**
 * A `TransformStream` that takes strings or UTF-8 bytes, and gives their transliteration as strings.
 *
 * @example
 * file.stream().pipeThrough(createStream());
 */
export const createStream: Transliterator["createStream"] = shared.createStream;
