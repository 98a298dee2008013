import { ZWNJ } from "@dabira/core/internal";
import type { Reader } from "./readings.ts";
import { isNextTo, type Token } from "./tokens.ts";
import { isA } from "./word-classes.ts";

const VERB_PREFIX = /^(?:بر|در|ور)?ن?می$/;

/** Whether two words are one whose parts are words too, so that only the lexicon can tell: می تونه, آینده شو. */
function areOneWord(first: string, second: string, next: Token | undefined, reader: Reader): boolean {
  if (VERB_PREFIX.test(first))
    return reader.read(first + ZWNJ + second).options.some(({ verb }) => verb?.prefix.endsWith("می"));
  const wordClass = reader.lexicon.words.get(first)?.wordClass ?? "";
  if (second === "تر") return (wordClass.startsWith("AJ") || /..[^او]ی$/.test(first)) && next?.text !== "و";
  if (/^(?:ا[متش]|[مت]ان)$/.test(second)) return wordClass !== "" && /..[هی]$/.test(first);
  if (second !== "شو" || !/..[هی]$/.test(first) || !next?.isWord) return false;
  return reader.lexicon.words.has(first) && !isA("becomes", first);
}

/** Joins a verb to its prefix, and a word to its owner or to تر, where a space was typed for the half-space. */
export function joinLooseParts(segment: string, tokens: readonly Token[], reader: Reader): Token[] {
  const joined: Token[] = [];
  for (const [at, token] of tokens.entries()) {
    const last = joined.at(-1);
    const isLoose = token.isWord && last?.isWord && isNextTo(segment, last, token.start);
    if (isLoose && areOneWord(last.text, token.text, tokens[at + 1], reader))
      joined[joined.length - 1] = { ...last, text: last.text + ZWNJ + token.text, end: token.end };
    else joined.push(token);
  }
  return joined;
}
