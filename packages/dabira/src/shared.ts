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
