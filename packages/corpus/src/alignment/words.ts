import { checkOptions, is, normalize } from "@dabira/core/internal";
import { agreement } from "@dabira/rules";
import { type Batches, detach, type Pair } from "../rows.ts";
import { piecesOf } from "./pieces.ts";

/** A word and its partner. A side has several words where the other script joins them. */
export interface WordPair {
  tg: string;
  fa: string;
  /** Whether spelling explains all the difference between the two. */
  agrees: boolean;
}

export interface LexiconEntry {
  tg: string;
  fa: string;
  count: number;
}

const WORDS = /\p{L}(?:.*[\p{L}\p{M}])?/su;
const PLAIN = /^[\p{Script=Cyrillic}\p{Script=Arabic}\p{M}\u200c -]+$/u;

/**
 * Pairs the words of a Tajik text with those of its Farsi form, in order, without the marks round them.
 *
 * @example
 * alignWords("Китобро хондам.", "کتاب را خواندم.")[0]; // { tg: "Китобро", fa: "کتاب را", agrees: true }
 */
export function alignWords(tg: string, fa: string): WordPair[] {
  return piecesOf(tg, fa)
    .map((piece) => ({
      tg: WORDS.exec(piece.tg)?.[0] ?? "",
      fa: WORDS.exec(piece.fa)?.[0] ?? "",
      agrees: agreement(piece.steps) === 1,
    }))
    .filter((word) => word.tg || word.fa);
}

/**
 * Counts the word pairs that agree, most frequent first. They are normalized, in lower case and without vowel marks.
 *
 * @example
 * await buildLexicon([[{ tg: "Гул, гул!", fa: "گل گل" }]]); // [{ tg: "гул", fa: "گل", count: 2 }]
 */
export async function buildLexicon(
  batches: Batches<Pair>,
  options: { minCount?: number } = {},
): Promise<LexiconEntry[]> {
  checkOptions(options, { minCount: is.whole(1) });
  const { minCount = 1 } = options;
  const counts = new Map<string, number>();
  for await (const rows of batches) {
    for (const row of rows) {
      const tajik = normalize(row.tg, { language: "tg" }).toLowerCase();
      const farsi = normalize(row.fa, { language: "fa", diacritics: "remove" });
      for (const { tg, fa, agrees } of alignWords(tajik, farsi)) {
        if (!agrees || !PLAIN.test(tg + fa)) continue;
        const key = `${tg}\t${fa}`;
        const count = counts.get(key);
        counts.set(count ? key : detach(key), (count ?? 0) + 1);
      }
    }
  }
  return [...counts]
    .filter(([, count]) => count >= minCount)
    .sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1))
    .map(([key, count]) => {
      const [tg, fa] = key.split("\t") as [string, string];
      return { tg, fa, count };
    });
}
