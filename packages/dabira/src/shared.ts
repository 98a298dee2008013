import { sharedFormalizer } from "./formalize.ts";
import { createTransliterator, type Transliterate, type Transliterator } from "./transliterator.ts";

const shared = /* @__PURE__ */ createTransliterator();

/**
 * Writes Tajik in Farsi's script, or Farsi in Tajik's. Links, placeholders, other scripts and layout are kept.
 *
 * @example
 * await transliterate("Салом, дунё!"); // "سلام، دنیا!"
 * await transliterate(["کتاب", "گل"], { to: "tg" }); // ["китоб", "гул"]
 */
export const transliterate: Transliterate = shared.transliterate;

/**
 * Transliterates, and gives each word's place in both texts, its confidence and its alternatives.
 *
 * @example
 * const { words } = await analyze("ҳаёт");
 * words[0].alternatives[0].text; // "حیاط"
 */
export const analyze: Transliterator["analyze"] = shared.analyze;

/**
 * Transliterates, and says where the output of each character starts.
 *
 * @example
 * await align("гул"); // { text: "گل", alignment: Uint32Array [0, 1, 1, 2] }
 */
export const align: Transliterator["align"] = shared.align;

/**
 * A `TransformStream` from strings or UTF-8 bytes, cut anywhere, to the text that `transliterate` would give.
 *
 * @example
 * for await (const text of response.body.pipeThrough(createStream({ to: "tg" }))) console.log(text);
 */
export const createStream: Transliterator["createStream"] = shared.createStream;

/**
 * Frees the models that these functions have loaded. A later call loads them again.
 *
 * @example
 * await dispose();
 */
export async function dispose(): Promise<void> {
  await Promise.all([shared.dispose(), sharedFormalizer.dispose()]);
}
