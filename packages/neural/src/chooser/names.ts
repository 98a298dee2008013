import { type Language, otherLanguage } from "@dabira/core/internal";
import { toSymbols } from "@dabira/rules/internal";
import { tokensOf } from "./tokens.ts";
import type { WordReader } from "./word-reader.ts";

const [LONGEST_NAME, MOST_WORDS] = [60, 4];
/** The wordbook to Tajik knows a lone word's vowels better than the tagger does. */
const FEWEST_WORDS: Readonly<Record<Language, number>> = { tg: 2, fa: 1 };
const RARE_SHARE = 0.3;

/**
 * Whether a segment is a few words, mostly rare, and no sentence. Such a text is likely a name. It has no grammar
 * for a chooser to read, while the tagger sees from all its letters together which language the name is from.
 */
export function isRareName(segment: string, reader: WordReader, to: Language): boolean {
  if (segment.length > LONGEST_NAME || /[.!?؟]$/.test(segment)) return false;
  const { text } = toSymbols(segment, otherLanguage(to));
  const words = tokensOf(text).flatMap(({ start, end, isWord }) => (isWord ? text.slice(start, end) : []));
  if (words.length < FEWEST_WORDS[to] || words.length > MOST_WORDS) return false;
  // A Tajik name of several words shows by its capitals. Farsi has none, so there it shows by an unknown word.
  const isPhrase = to === "fa" ? !/.\p{Lu}/u.test(segment) : words.every((word) => reader.entryOf(word));
  if (words.length > 1 && isPhrase) return false;
  return (
    words.filter((word) => !reader.isFamiliar(word)).join("").length >= RARE_SHARE * words.join("").length
  );
}
