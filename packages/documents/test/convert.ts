import { normalizeWithOffsets, toAligned } from "@dabira/core/internal";
import { convertDocument } from "@dabira/documents";
import { createTransliterator } from "dabira";

export const unchanged = (text) => toAligned({ text }, text.length);

export const normalized = (text, language) =>
  toAligned(normalizeWithOffsets(text, { language }), text.length);

const neural = createTransliterator();
const toward = (from) => ({ to: from === "tg" ? "fa" : "tg" });
export const transliterated = (text, from) => neural.align(text, toward(from));
export const analyzed = async (text, from) => ({
  ...(await neural.analyze(text, toward(from))),
  ...(await neural.align(text, toward(from))),
});

/** An engine that writes each unit of the text as `spell` says. */
export const byUnit = (spell) => (input) => {
  const alignment = new Uint32Array(input.length + 1);
  let text = "";
  for (let at = 0; at < input.length; at++) {
    text += spell(input[at]);
    alignment[at + 1] = text.length;
  }
  return { text, alignment };
};

/** An engine that writes this for the letter ж. */
export const writing = (text) => byUnit((unit) => (unit === "ж" ? text : unit));

export async function convert(input, format, options = {}) {
  return (await convertDocument(input, { format, convert: transliterated, ...options })).content;
}
