import { distance } from "fastest-levenshtein";

/** How an indexed text overlaps another: it is nearly the same, lies inside it, or has it inside. */
export type Overlap = "near" | "contained" | "contains";

const BLOCK = 8;
/** A text this long that lies inside another covers a whole block of it. Shorter ones recur by chance. */
export const MIN_CONTAINED = 2 * BLOCK - 1;
/** Shorter texts that differ by a letter are different words. */
export const MIN_NEAR = 10;
/** Longer texts are not compared by edit distance, whose time is quadratic. */
export const MAX_NEAR = 20_000;

const BASE = 0x01000193;

/**
 * Finds the texts that overlap a given one, without comparing it with all. Each is cut into more blocks than the
 * edits allowed, so a near copy has one block intact, and only texts that share a block are compared.
 */
export class OverlapIndex {
  private readonly sizes = new Set<number>();
  // A chained hash table of blocks. Each entry is its hash, its text, its offset there and the next entry.
  private readonly heads: Int32Array;
  private readonly entries: Int32Array;
  /** The last query for which each text's edit distance was taken. */
  private readonly compared: Float64Array;
  private queries = 0;

  constructor(
    private readonly texts: readonly string[],
    private readonly similarity: number,
  ) {
    const count = texts.reduce((sum, { length }) => sum + Math.floor(length / this.blockSize(length)), 0);
    this.heads = new Int32Array(2 ** Math.ceil(Math.log2(2 * count + 2))).fill(-1);
    this.entries = new Int32Array(4 * count);
    this.compared = new Float64Array(texts.length);
    let entry = 0;
    for (const [id, text] of texts.entries()) {
      if (text.length < MIN_NEAR) continue;
      const size = this.blockSize(text.length);
      this.sizes.add(size);
      eachBlock(text, size, (hash, offset) => {
        if (offset % size !== 0) return;
        const slot = this.slotOf(hash);
        this.entries.set([hash, id, offset, this.heads[slot]!], entry);
        this.heads[slot] = entry;
        entry += 4;
      });
    }
  }

  /** Reports each text that overlaps `query` and is not equal to it, perhaps more than once. */
  search(query: string, report: (id: number, overlap: Overlap) => void): void {
    const { entries, texts, compared } = this;
    const stamp = ++this.queries;
    const visit = (hash: number, at: number): void => {
      for (let entry = this.heads[this.slotOf(hash)]!; entry >= 0; entry = entries[entry + 3]!) {
        if (entries[entry] !== hash) continue;
        const id = entries[entry + 1]!;
        const text = texts[id]!;
        const shift = at - entries[entry + 2]!;
        const extra = query.length - text.length;
        const edits = this.editsAllowed(text.length);
        if (
          compared[id] !== stamp &&
          Math.abs(shift) + Math.abs(extra - shift) <= edits &&
          text.length <= MAX_NEAR
        ) {
          compared[id] = stamp;
          if (text !== query && distance(text, query) <= edits) report(id, "near");
        }
        if (Math.min(text.length, query.length) < MIN_CONTAINED) continue;
        if (extra > 0 && shift === at && query.startsWith(text, shift)) report(id, "contained");
        if (extra < 0 && at < BLOCK && shift <= 0 && text.startsWith(query, -shift)) report(id, "contains");
      }
    };
    for (const size of this.sizes) eachBlock(query, size, visit);
  }

  private editsAllowed(length: number): number {
    // 1 - 0.9 is a little under 0.1.
    return Math.floor(length * (1 - this.similarity) + 1e-9);
  }

  private blockSize(length: number): number {
    return Math.max(Math.min(BLOCK, Math.floor(length / (this.editsAllowed(length) + 1))), 1);
  }

  private slotOf(hash: number): number {
    return Math.imul(hash, 0x9e3779b1) >>> Math.clz32(this.heads.length - 1);
  }
}

/** Visits every run of `size` letters, with a rolling hash of it. */
function eachBlock(text: string, size: number, visit: (hash: number, offset: number) => void): void {
  let weight = 1;
  for (let at = 0; at < size; at++) weight = Math.imul(weight, BASE);
  let hash = 0;
  for (let at = 0; at < text.length; at++) {
    hash =
      (Math.imul(hash, BASE) +
        text.charCodeAt(at) -
        (at >= size ? Math.imul(text.charCodeAt(at - size), weight) : 0)) |
      0;
    if (at >= size - 1) visit(hash, at - size + 1);
  }
}
