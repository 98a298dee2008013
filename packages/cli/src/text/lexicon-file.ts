import { stat } from "node:fs/promises";
import { DabiraError, type Language, LOST_LETTERS, messageOf, otherLanguage } from "@dabira/core/internal";
import { readLines, readText } from "@dabira/core/node";
import type { Lexicon } from "dabira";

async function readJson(path: string): Promise<Lexicon> {
  let text = "";
  for await (const piece of readText(path)) text += piece;
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new DabiraError("INVALID_INPUT", `${path} is not JSON: ${messageOf(cause)}`, { cause });
  }
}

/** Before the columns are looked for, since they are told apart by their letters. */
async function checkLetters(path: string): Promise<void> {
  let number = 0;
  for await (const lines of readLines(path)) {
    for (const line of lines) {
      number++;
      if (line.includes("??"))
        throw new DabiraError("INVALID_INPUT", `${path}: line ${number} ${LOST_LETTERS}.`);
    }
  }
}

async function readEither(path: string): Promise<Record<Language, Lexicon>> {
  if (/\.json$/i.test(path)) {
    const lexicon = await readJson(path);
    return { fa: lexicon, tg: lexicon };
  }
  // A pipe can be read only once.
  if ((await stat(path).catch(() => {}))?.isFile()) await checkLetters(path);
  const { collect, readPairs } = await import("@dabira/corpus");
  const rows = (await collect(readPairs(path))).reverse();
  const toward = (to: Language): Lexicon =>
    new Map(rows.map((row) => [row[otherLanguage(to)].trim(), row[to]]));
  return { fa: toward("fa"), tg: toward("tg") };
}

/** A lexicon for each direction, from a JSON object or a table of pairs, where a word's first row counts. */
export function readLexicons(path: string): Promise<Record<Language, Lexicon>> {
  return readEither(path).catch((cause: unknown) => {
    if (!(cause instanceof DabiraError && cause.code === "INVALID_ENCODING")) throw cause;
    // No code page holds both alphabets, so naming one would be no help.
    throw new DabiraError(cause.code, `The lexicon ${path} is not UTF-8 text. Save it as UTF-8.`, { cause });
  });
}
