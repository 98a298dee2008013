// Tajik sets a ки clause off with commas, and Farsi does not. A pair that was made from Tajik shows where they go.
import type { Pair } from "@dabira/corpus";
import { isLetter } from "@dabira/rules/internal";
import type { Labelled } from "../tagger/label.ts";
import type { Chance } from "../tagger/noise.ts";

const FARSI_LETTER = /[ء-غف-يپچژکگی]/;
/** Iranians do sometimes close a long clause with a comma. */
const CLOSING_KEPT = 0.3;

const KI = { tg: /(,?) ки(?= )/g, fa: /،? که(?= )/g };

/** The Farsi with a comma before each که that has one in the Tajik. */
function withOpeningCommas({ tg, fa }: Pair): string {
  const tajik = [...tg.matchAll(KI.tg)];
  if (tajik.length !== fa.match(KI.fa)?.length) return fa;
  return fa.replace(KI.fa, () => (tajik.shift()![1] ? "، که" : " که"));
}

/** The Farsi without most of those commas, and how many letters stand before each. */
export function takeClauseCommas(pair: Pair, chance: Chance): { text: string; places: Set<number> } {
  const text = withOpeningCommas(pair);
  const places = new Set<number>();
  let [kept, letters, isOpen] = ["", 0, false];
  for (let at = 0; at < text.length; at++) {
    const char = text[at]!;
    const opens = text.startsWith("، که ", at);
    if (opens || (isOpen && text.startsWith("، ", at))) places.add(letters);
    const isDropped = char === "،" && !opens && isOpen && !chance(CLOSING_KEPT);
    if (/[،.!؟:؛]/.test(char)) isOpen = opens;
    if (FARSI_LETTER.test(char)) letters++;
    if (!isDropped) kept += char;
  }
  return { text: kept, places };
}

export function labelCommas(symbols: readonly Labelled[], places: ReadonlySet<number>): void {
  let letters = 0;
  for (const entry of symbols) {
    if (isLetter(entry.symbol)) letters++;
    else if (entry.label === " ") entry.hasComma = places.has(letters);
  }
}
