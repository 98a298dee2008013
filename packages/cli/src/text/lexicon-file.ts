import { DabiraError, type Language, messageOf, otherLanguage } from "@dabira/core/internal";
import { readText } from "@dabira/core/node";
import type { Lexicon } from "dabira";

async function readJson(path: string, encoding?: string): Promise<Lexicon> {
  let text = "";
  for await (const piece of readText(path, { encoding })) text += piece;
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new DabiraError("INVALID_INPUT", `${path} is not JSON: ${messageOf(cause)}`, { cause });
  }
}

/** A lexicon for each direction, from a JSON object or a table of pairs, where a word's first row counts. */
export async function readLexicons(path: string, encoding?: string): Promise<Record<Language, Lexicon>> {
  if (/\.json$/i.test(path)) {
    const lexicon = await readJson(path, encoding);
    return { fa: lexicon, tg: lexicon };
  }
  const { collect, readPairs } = await import("@dabira/corpus");
  const rows = (await collect(readPairs(path, { encoding }))).reverse();
  const toward = (to: Language): Lexicon =>
    new Map(rows.map((row) => [row[otherLanguage(to)].trim(), row[to]]));
  return { fa: toward("fa"), tg: toward("tg") };
}
