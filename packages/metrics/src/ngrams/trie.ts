// A trie in a hash table. An n-gram is a path of symbols in it. A node is an index into `cells`, which hold
// its parent (0 while the node is free), its label, and a count for the caller.
const LABEL = 1;
export const COUNT = 2;
const NODE_SIZE = 4;

export const ROOT = -1;

/** The table. Nodes are at 1, 5, 9 and so on, so that none is 0. */
export let cells = /* @__PURE__ */ new Int32Array(1 << 14);
let mask = 0;

/** Empties the trie and makes room for this many nodes. */
export function resetTrie(nodes: number): void {
  // A power of two that they fill at most half.
  const size = (2 * NODE_SIZE) << (32 - Math.clz32(nodes));
  if (size > cells.length) cells = new Int32Array(size);
  else cells.fill(0, 0, size);
  mask = size - NODE_SIZE;
}

/** The child of `parent` that has this label. It is added if it is new. */
export function childOf(parent: number, label: number): number {
  const table = cells;
  const hash = Math.imul(Math.imul(parent, 0x297a2d39) ^ label, 0x2c1b3c6d);
  let node = ((hash ^ (hash >> 15)) & mask) + 1;
  while (table[node] !== 0 && ((table[node]! ^ parent) | (table[node + LABEL]! ^ label)) !== 0) {
    node = ((node + NODE_SIZE) & mask) + 1;
  }
  table[node] = parent;
  table[node + LABEL] = label;
  return node;
}
