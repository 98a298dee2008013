import { parseTable } from "@dabira/core/internal";
import type { Reader, Readings } from "./readings.ts";
import { listOf } from "./spelling.ts";
import arabicWords from "./tables/other-languages.tsv";
import type { Token } from "./tokens.ts";

const ARABIC_WORDS = new Set(parseTable(arabicWords).flatMap(([row]) => listOf(row)));
const ARABIC_FORM = /^(?:[وبف]?ال|لل)...|ة$|^أ/;
/** Letters of Urdu, Pashto, Kurdish, Sindhi and Uyghur. */
const OTHER_LETTERS =
  /[\u0679-\u067d\u067f-\u0685\u0687-\u0697\u0699-\u06a8\u06ab-\u06ae\u06b0-\u06bd\u06c1-\u06cb\u06cd-\u06d3]/g;
/** Letters of other languages that some Farsi keyboards give too. */
const SHARED_LETTERS = /[يكھە]/;
/** Costs in bits: a word too common in Farsi to be there by chance, and an Arabic word that Farsi has made its own. */
const COMMON = 14;
const BORROWED = 17;

/** How far a word speaks for Farsi or, below 0, against it. */
function evidenceOf({ word, options, entry }: Readings): number {
  const { verb, kind, cost, isKnown, suffixes } = options[0]!;
  if (ARABIC_WORDS.has(word)) return -2;
  const isAtHome =
    (entry && (entry.cost <= BORROWED || entry.leaning > 2)) || (isKnown && suffixes.length > 0);
  if (ARABIC_FORM.test(word) && !isAtHome && kind !== "word") return -1.5;
  if (verb || kind === "word" || /[پچژگ\u200c]/.test(word)) return 1;
  if (cost <= COMMON || (kind && cost <= BORROWED)) return 0.5;
  return isKnown ? 0 : -0.5;
}

/** Whether a line in the Arabic script is Farsi: it has hardly more signs of another language than of Farsi. */
export function isFarsi(original: string, tokens: readonly Token[], reader: Reader): boolean {
  // Those languages share many words with Farsi, so their letters weigh more.
  let lead = -3 * (original.match(OTHER_LETTERS)?.length ?? 0) - Number(SHARED_LETTERS.test(original));
  for (const { text, isWord } of tokens) if (isWord) lead += evidenceOf(reader.read(text));
  return lead >= -0.5;
}
