import { bare, parseTable } from "@dabira/core/internal";
import table from "./contractions.tsv";
import type { Word } from "./half-lines.ts";

const PREPOSITION = /^(?:аз|зи|ба|бар|дар|бо|чу|чун)$|и$/i;
/** A madda inside a word shows where the second word starts: کآمد. */
const BEFORE_MADDA = /^[کزو]آ/;

let rows: Map<string, string[]> | undefined;

/** A word as editions of verse write it, which parts the two words of a contraction: к-аз, з-он, в-ар. */
export function withHyphen(text: string, word: Word, before: Word | undefined): string {
  rows ??= new Map(parseTable(table).map(([farsi, ...rest]) => [farsi!, rest]));
  const [written, isAmbiguous] = rows.get(bare(word.farsi)) ?? [];
  if (!written) return BEFORE_MADDA.test(word.farsi) ? text.replace(/^([кзв])(?=о)/i, "$1-") : text;
  if (!isAmbiguous) return written;
  if (text.toLowerCase() !== written.replace("-", "")) return text;
  const isNoun = word.next === "end" || (before && before.tajik !== "ки" && PREPOSITION.test(before.tajik));
  return isNoun && !written.startsWith("бад") ? text : written;
}
