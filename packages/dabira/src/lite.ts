import {
  composeSync,
  type SyncTransliterate,
  type TransliterateOptions,
  type SyncTransliterator as Transliterator,
} from "@dabira/core/internal";
import { liteEngine } from "@dabira/lite";
import { planner } from "@dabira/lite/restore";

export { DabiraError, type ErrorCode, type Language, type Lexicon } from "@dabira/core";
export { searchKey } from "./search.ts";
export type { TransliterateOptions, Transliterator };

/**
 * A transliterator with default options of its own. Its lexicon is compiled once.
 *
 * @example
 * createTransliterator({ lexicon: { Теҳрон: "طهران" } }).transliterate("Теҳрон"); // "طهران"
 */
export function createTransliterator(options?: TransliterateOptions): Transliterator {
  return composeSync({ engine: liteEngine, planner }, options);
}

const shared = /* @__PURE__ */ createTransliterator();

/**
 * Writes Tajik in Farsi's script, or Farsi in Tajik's, synchronously and with nothing to load.
 *
 * @example
 * transliterate("Салом, дунё!"); // "سلام، دنیا!"
 * transliterate(["کتاب", "گل"], { to: "tg" }); // ["китоб", "гул"]
 */
export const transliterate: SyncTransliterate = shared.transliterate;

/**
 * A `TransformStream` that takes strings or UTF-8 bytes, and gives their transliteration as strings.
 *
 * @example
 * file.stream().pipeThrough(createStream({ to: "fa" }));
 */
export const createStream: Transliterator["createStream"] = shared.createStream;
