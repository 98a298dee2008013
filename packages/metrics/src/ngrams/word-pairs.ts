import { Scratch } from "../text/scratch.ts";
import { words } from "../text/words.ts";
import { matchByTrie } from "./by-trie.ts";
import { addTotals, COUNTS_PER_ORDER, everyOrder, MATCHED } from "./counts.ts";

/** Searching takes time by the square of the length, so a longer pair goes to the trie. */
const MOST_TOKENS = 500;

/** For each token of the reference, a bit for each order whose n-gram from there has no match yet. */
const unused = /* @__PURE__ */ new Int32Array(MOST_TOKENS);
const boundMemory = /* @__PURE__ */ new Scratch();

/**
 * Matches n-grams as `matchByLists` does, but on the tokens as strings. To number them first would take a
 * process's first call about twice as long.
 */
function matchBySearch(hypothesis: string[], reference: string[], orders: number, counts: Int32Array): void {
  unused.fill(orders, 0, reference.length);
  for (let i = 0; i < hypothesis.length; i++) {
    let wanted = orders;
    for (let j = -1; wanted !== 0; ) {
      j = reference.indexOf(hypothesis[i]!, j + 1);
      if (j < 0) break;
      const open = wanted & unused[j]!;
      let length = 0;
      let rest = open;
      do {
        counts[length++ * COUNTS_PER_ORDER + MATCHED]! += rest & 1;
        rest >>>= 1;
      } while (
        rest !== 0 &&
        i + length < hypothesis.length &&
        j + length < reference.length &&
        hypothesis[i + length] === reference[j + length]
      );
      const taken = open ^ (rest << length);
      wanted ^= taken;
      unused[j]! ^= taken;
    }
  }
}

/** Overwrites `counts` with those of the tokens' n-grams. `texts` is a hypothesis, its reference, and so on. */
export function countWordPairs(texts: readonly string[], tokenizer: RegExp, counts: Int32Array): void {
  const orders = everyOrder(counts.fill(0));
  const bounds = boundMemory.take(texts.length + 1);
  for (let k = 0, total = 0; k < texts.length; k += 2) {
    const hypothesis = texts[k]!.match(tokenizer) ?? [];
    const reference = texts[k + 1]!.match(tokenizer) ?? [];
    bounds[k + 1] = total += hypothesis.length;
    bounds[k + 2] = total += reference.length;
    if (hypothesis.length + reference.length <= MOST_TOKENS)
      matchBySearch(hypothesis, reference, orders, counts);
    else matchByTrie(words(texts.slice(k, k + 2), tokenizer), 0, 1, counts);
  }
  addTotals(bounds, texts.length, counts);
}
