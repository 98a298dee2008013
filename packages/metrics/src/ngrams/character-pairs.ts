import { codePoints } from "../text/sequences.ts";
import { matchByTrie } from "./by-trie.ts";
import { addTotals, COUNTS_PER_ORDER, everyOrder, MATCHED } from "./counts.ts";

/** Searching takes time by the square of the length, so a longer pair goes to the trie. */
const MOST_CHARACTERS = 1500;
const LOW_BYTE = 0xff;

// The reference's places are linked in one list for each low byte of a character.
const firstPlace = /* @__PURE__ */ new Int32Array(LOW_BYTE + 1);
const nextPlace = /* @__PURE__ */ new Int32Array(MOST_CHARACTERS);
/** For each place, a bit for each order whose n-gram from there has no match yet. */
const unused = /* @__PURE__ */ new Int32Array(MOST_CHARACTERS);

/**
 * Gives each n-gram of the hypothesis, which runs from `start` to `from`, the first equal one that is left in the
 * reference, which runs on to `end`. One pass does all orders.
 */
function matchByLists(
  symbols: Int32Array,
  start: number,
  from: number,
  end: number,
  orders: number,
  counts: Int32Array,
): void {
  firstPlace.fill(-1);
  for (let place = end - from - 1; place >= 0; place--) {
    const list = symbols[from + place]! & LOW_BYTE;
    nextPlace[place] = firstPlace[list]!;
    firstPlace[list] = place;
    unused[place] = orders;
  }
  for (let i = start; i < from; i++) {
    let wanted = orders;
    for (
      let place = firstPlace[symbols[i]! & LOW_BYTE]!;
      place >= 0 && wanted !== 0;
      place = nextPlace[place]!
    ) {
      const open = wanted & unused[place]!;
      const j = from + place;
      let length = 0;
      let rest = open;
      while (
        rest !== 0 &&
        i + length < from &&
        j + length < end &&
        symbols[i + length] === symbols[j + length]
      ) {
        counts[length++ * COUNTS_PER_ORDER + MATCHED]! += rest & 1;
        rest >>>= 1;
      }
      const taken = open ^ (rest << length);
      wanted ^= taken;
      unused[place]! ^= taken;
    }
  }
}

/** Overwrites `counts` with those of the characters' n-grams. `texts` is a hypothesis, its reference, and so on. */
export function countCharacterPairs(
  texts: readonly string[],
  keepWhiteSpace: boolean,
  counts: Int32Array,
): void {
  const orders = everyOrder(counts.fill(0));
  const characters = codePoints(texts, keepWhiteSpace);
  const { symbols, bounds } = characters;
  for (let k = 0; k < texts.length; k += 2) {
    const from = bounds[k + 1]!;
    const end = bounds[k + 2]!;
    if (end - bounds[k]! <= MOST_CHARACTERS) matchByLists(symbols, bounds[k]!, from, end, orders, counts);
    else matchByTrie(characters, k, k + 1, counts);
  }
  addTotals(bounds, texts.length, counts);
}
