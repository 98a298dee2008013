import { parseTable } from "@dabira/core/internal";
import table from "./contractions.tsv";
import type { Word } from "./half-lines.ts";

const PREPOSITION = /^(?:аз|зи|ба|бар|дар|бо|чу|чун)$|и$/i;
/** A madda inside a word shows where the second word starts: کآمد. */
const BEFORE_MADDA = /^[کزو]آ/;

let rows: Map<string, string[]> | undefined;

function rowOf(letters: string): string[] {
  rows ??= new Map(parseTable(table).map(([word, ...rest]) => [word!, rest]));
  return rows.get(letters) ?? [];
}

/** The Tajik of a word that can only be a contraction. */
export function contractionOf(letters: string): string | undefined {
  const [written, isAmbiguous] = rowOf(letters);
  return isAmbiguous ? undefined : written;
}

/** A word as editions of verse write it, which parts the two words of a contraction: к-аз, з-он, в-ар. */
export function withHyphen(text: string, word: Word): string {
  const { before } = word;
  const [written, isAmbiguous] = rowOf(word.letters);
  if (!written) return BEFORE_MADDA.test(word.farsi) ? text.replace(/^([кзв])(?=о)/i, "$1-") : text;
  if (!isAmbiguous || text.toLowerCase() !== written.replace("-", "")) return text;
  // After ки, only a word that holds no ки of its own can be a contraction.
  const isAfterKi = before?.tajik.toLowerCase() === "ки";
  const isNoun =
    word.next === "end" || (isAfterKi ? written.startsWith("к-") : PREPOSITION.test(before?.tajik ?? ""));
  return isNoun && !written.startsWith("бад") ? text : written;
}
