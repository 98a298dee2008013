import type { Transliterate } from "@dabira/core/internal";
import { createFormalizer, type Formalize, type Formalizer } from "@dabira/formal";
import { createTransliterator, type Transliterator } from "./transliterator.ts";

const shared = /* @__PURE__ */ createTransliterator();
const sharedFormalizer: Formalizer = /* @__PURE__ */ createFormalizer();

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
 * Names the metre of a poem in either script, and gives the syllables of each half-line and whether it fits.
 *
 * @example
 * const { metre } = await scan("Тавоно бувад ҳар кӣ доно бувад");
 * metre?.pattern; // "u--u--u--u-"
 */
export const scan: Transliterator["scan"] = shared.scan;

/**
 * Writes colloquial Farsi in the formal language. Names, links, other scripts and layout are kept.
 *
 * @example
 * await formalize("نمیدونم کجا رفتی."); // "نمی‌دانم کجا رفتی."
 * await formalize(["داره میره"]); // ["دارد می‌رود"]
 */
export const formalize: Formalize = sharedFormalizer.formalize;

/**
 * How colloquial a Farsi text is, from 0 to 1: the expected share of its words that are in colloquial sentences.
 *
 * @example
 * (await colloquiality("میرم خونه")) > 0.5; // true
 */
export const colloquiality: Formalizer["colloquiality"] = sharedFormalizer.colloquiality;

/**
 * Frees the models that these functions have loaded. A later call loads them again.
 *
 * @example
 * await dispose();
 */
export async function dispose(): Promise<void> {
  await Promise.all([shared.dispose(), sharedFormalizer.dispose()]);
}
