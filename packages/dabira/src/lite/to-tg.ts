import {
  composeSync,
  type SyncTransliterate,
  type TransliterateOptions,
  type SyncTransliterator as Transliterator,
} from "@dabira/core/internal";
import { liteToTajik } from "@dabira/lite/to-tg";
import { planner } from "@dabira/rules/internal";

export { DabiraError, type ErrorCode, type Language, type Lexicon } from "@dabira/core";
export type { TransliterateOptions, Transliterator };

/**
 * A transliterator with default options of its own. Its lexicon is compiled once.
 *
 * @example
 * createTransliterator({ lexicon: { Аврупо: "اروپا" } }).transliterate("اروپا"); // "Аврупо"
 */
export function createTransliterator(options?: TransliterateOptions): Transliterator {
  return composeSync({ engine: liteToTajik, planner, to: "tg" }, options);
}

const shared = /* @__PURE__ */ createTransliterator();

/**
 * Writes Farsi in Tajik's script, synchronously. Text that is already Tajik stays.
 *
 * @example
 * transliterate("سلام، دنیا!"); // "Салом, дунё!"
 */
export const transliterate: SyncTransliterate = shared.transliterate;

/**
 * A `TransformStream` that takes strings or UTF-8 bytes, and gives their transliteration as strings.
 *
 * @example
 * file.stream().pipeThrough(createStream());
 */
export const createStream: Transliterator["createStream"] = shared.createStream;
