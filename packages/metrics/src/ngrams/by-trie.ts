import { Scratch } from "../text/scratch.ts";
import type { Sequences } from "../text/sequences.ts";
import { COUNTS_PER_ORDER, MATCHED } from "./counts.ts";
import { COUNT, cells, childOf, ROOT, resetTrie } from "./trie.ts";

const nodeMemory = /* @__PURE__ */ new Scratch();
const creditMemory = /* @__PURE__ */ new Scratch();

/**
 * Adds the matches of text `hypothesis` to `counts`, in linear time. Its references are the texts after it, up to
 * `last`. An n-gram is matched at most as often as one of them has it.
 */
export function matchByTrie(
  { symbols, bounds }: Sequences,
  hypothesis: number,
  last: number,
  counts: Int32Array,
): void {
  const start = bounds[hypothesis]!;
  const length = bounds[hypothesis + 1]! - start;
  // The node of the n-gram that starts at each position.
  const nodes = nodeMemory.take(bounds[last + 1]!);
  // For each position of the hypothesis, a bit for each order at which some reference has matched it.
  const credits = creditMemory.take(length).fill(0, 0, length);
  for (let reference = hypothesis + 1; reference <= last; reference++) {
    const from = bounds[reference]!;
    const size = bounds[reference + 1]! - from;
    for (let order = 0, at = 0; at < counts.length; order++, at += COUNTS_PER_ORDER) {
      resetTrie(size + length);
      const inReference = Math.max(0, size - order);
      const inHypothesis = Math.max(0, length - order);
      let matched = 0;
      // Negative steps count the reference's n-grams, and the others use them up.
      for (let step = -inReference; step < inHypothesis; step++) {
        const i = step + (step < 0 ? from + inReference : start);
        const node = childOf(order === 0 ? ROOT : nodes[i]!, symbols[i + order]!);
        nodes[i] = node;
        const left = cells[node + COUNT]!;
        cells[node + COUNT] = left + (step < 0 ? 1 : -1);
        if (step < 0) continue;
        const credit = ((left > 0 ? 1 : 0) << order) & ~credits[step]!;
        credits[step]! |= credit;
        matched += credit >>> order;
      }
      counts[at + MATCHED]! += matched;
    }
  }
}
