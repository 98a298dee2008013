// Where the lexicon's entries come from: a corrected word, or a file.
import { Decoder, detectLanguage, type Language, otherLanguage } from "@dabira/core/internal";
import type { Lexicon } from "./desk.ts";
import { type Pair, pairOf, withoutEzafe } from "./ezafe.ts";
import { Problem } from "./problem.ts";
import type { Place } from "./proof.ts";
import { spellingOf } from "./reading.ts";

const LAST_SIGN = /[\p{L}\p{N},،;؛](?=[^\p{L}\p{N},،;؛.!?؟…:«“"\n\t]*$)/u;

/** Whether a word stands where any word would have a capital. */
function opensSentence({ word, piece }: Place, to: Language): boolean {
  const [text, { start }] = to === "tg" ? [piece.reading!.text, word.target] : [piece.text, word.source];
  return !LAST_SIGN.test(text.slice(Math.max(0, start - 20), start));
}

/** The library takes کتاب را for one word, since китобро is one. */
function withoutObjectMark(pair: Pair): Pair {
  const [fa, tg] = [/^(.+) را$/.exec(pair.fa)?.[1], /^(.{3,}?)-?ро$/.exec(pair.tg)?.[1]];
  return fa && tg ? { fa, tg: tg.replace(/и$/, "ӣ") } : pair;
}

/** The entry for a word, without the ezafe, the را and the capital that it owes to its place in the sentence. */
export function bareEntry(place: Place, to: Language, isName: boolean): Lexicon {
  const { word } = place;
  const pair = withoutObjectMark(pairOf(word.formal ?? word.source.text, spellingOf(word), to));
  const bare = { tg: withoutEzafe(pair, "tg"), fa: withoutEzafe(pair, "fa") };
  if (!isName && opensSentence(place, to))
    bare.tg = bare.tg.replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLowerCase());
  return { [bare[otherLanguage(to)]]: bare[to] };
}

export const isLexicon = (value: unknown): value is Lexicon =>
  value instanceof Object &&
  !Array.isArray(value) &&
  Object.values(value).every((spelling) => typeof spelling === "string");

const CELL = /"[^"]*"|[^,;]+/g;

/** Rows of a Tajik and a Farsi cell serve both directions. A word's first row counts, as it does for the command. */
function readTable(text: string, name: string): Lexicon {
  const entries = new Map<string, string>();
  for (const [at, line] of text.split(/\r\n?|\n/).entries()) {
    const cells = (line.includes("\t") ? line.split("\t") : (line.match(CELL) ?? [])).map((cell) =>
      cell.trim().replace(/^"(.*)"$/, "$1"),
    );
    const [tg, fa] = ["tg", "fa"].map((language) => cells.find((cell) => detectLanguage(cell) === language));
    if (tg && fa) entries.set(tg, entries.get(tg) ?? fa).set(fa, entries.get(fa) ?? tg);
    // What stands above the first pair is a title or a header.
    else if (entries.size > 0 && (tg || fa)) throw new Problem("notLexicon", name, at + 1);
  }
  return Object.fromEntries(entries);
}

/** Reads a JSON object, as the page exports, or a table of pairs. */
export function readLexicon(bytes: Uint8Array, name: string): Lexicon {
  try {
    const text = new Decoder(bytes).decode(bytes).replace(/^\ufeff/, "");
    const lexicon: unknown = /\.json$/i.test(name) ? JSON.parse(text) : readTable(text, name);
    if (isLexicon(lexicon) && Object.keys(lexicon).some((word) => detectLanguage(word))) return lexicon;
  } catch (error) {
    if (error instanceof Problem) throw error;
  }
  throw new Problem("notLexicon", name);
}
