import { parseTable } from "@dabira/core";
import type { Reader } from "./readings.ts";
import { listOf } from "./spelling.ts";
import arabicWords from "./tables/other-languages.tsv";
import type { Token } from "./tokens.ts";

const ARABIC_WORDS = new Set(parseTable(arabicWords).flatMap(([row]) => listOf(row)));
const ARABIC_FORM = /^(?:[وبف]?ال|لل)...|ة$|^أ/;
/** Letters of Urdu, Pashto, Kurdish, Sindhi and Uyghur. Those that Farsi keyboards also give are left out. */
const OTHER_LETTERS =
  /[\u0679-\u067d\u067f-\u0685\u0687-\u0697\u0699-\u06a8\u06ab-\u06ae\u06b0-\u06bd\u06be\u06c1-\u06cb\u06cd-\u06d3\u06d5]/g;
/** The cost in bits of a word that is too common in Farsi to be there by chance. */
const COMMON = 14;

/** Whether a line in the Arabic script is Farsi: it has no more signs of another language than of Farsi. */
export function isFarsi(original: string, tokens: readonly Token[], reader: Reader): boolean {
  const words = tokens.filter(({ isWord }) => isWord);
  // Those languages share many words with Farsi, so their letters weigh more.
  let against = 3 * (original.match(OTHER_LETTERS)?.length ?? 0);
  let lead = 0;
  for (const { text } of words) {
    const { options, entry } = reader.read(text);
    const best = options[0]!;
    if (ARABIC_WORDS.has(text)) against += 2;
    else if (ARABIC_FORM.test(text) && !(entry && entry.cost <= COMMON) && best.suffixes.length === 0)
      against += 1.5;
    else if (/[پچژگ\u200c]/.test(text) || best.verb) lead++;
    else if (best.cost <= COMMON) lead += 0.5;
    else if (!best.isKnown) against += 0.5;
  }
  return against <= Math.max(lead, 0.5);
}
