import { ALPHABET, parseTable } from "@dabira/core/internal";
import table from "../tables/letter-costs.tsv";

/** A step that costs this much or more is one that spelling does not explain. */
export const COSTLY = 6;
const COSTLY_PAIR = 9;
/** Farsi writes a doubled consonant once. */
const DOUBLED = 1;

/** The costs at one Tajik letter, between its neighbours. The arrays are indexed by `farsiIndex`. */
export interface Costs {
  drop: number;
  pair: Uint8Array;
  /** Of a Farsi letter with no partner, just before this letter. */
  insert: Uint8Array;
}

const FARSI = ` ${ALPHABET.fa}`;
const RULES = parseTable(table).map((row) => {
  const [tg = "", fa = "", cost, after = "", before = ""] = row.map((cell) => cell.replaceAll("_", " "));
  return { tg, fa, cost: Number(cost), after, before };
});

/** Any letter outside the alphabet shares the last index. */
export function farsiIndex(letter: string): number {
  const index = FARSI.indexOf(letter);
  return index < 0 ? FARSI.length : index;
}

function buildCosts(previous: string, letter: string, next: string): Costs {
  const pair = new Uint8Array(FARSI.length + 1).fill(COSTLY_PAIR);
  const insert = new Uint8Array(FARSI.length + 1).fill(COSTLY);
  let drop = letter === previous && !"аеоуӯ".includes(letter) ? DOUBLED : COSTLY;
  // A space never stands for a letter: dropping one and inserting the other keeps words apart.
  if (letter === " ") pair.fill(255);
  else pair[0] = 255;
  for (const { tg, fa, cost, after, before } of RULES) {
    if (tg && !tg.includes(letter)) continue;
    if ((after && !after.includes(previous)) || (before && !before.includes(tg ? next : letter))) continue;
    if (!fa) drop = Math.min(drop, cost);
    const costs = tg ? pair : insert;
    for (const farsi of fa) costs[farsiIndex(farsi)] = Math.min(costs[farsiIndex(farsi)]!, cost);
  }
  return { drop, pair, insert };
}

const known = new Map<string, Costs>();

/** The costs at each letter of a Tajik text, and at its end. */
export function costsAlong(tg: string): Costs[] {
  const padded = ` ${tg}  `;
  return Array.from({ length: tg.length + 1 }, (_, index) => {
    const context = padded.slice(index, index + 3);
    let costs = known.get(context);
    if (!costs) {
      costs = buildCosts(context[0]!, context[1]!, context[2]!);
      known.set(context, costs);
    }
    return costs;
  });
}
