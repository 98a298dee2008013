import { Scratch, tableBits } from "./scratch.ts";
import type { Sequences } from "./sequences.ts";

// The fields of a record. There is one for each distinct n-gram of the hypothesis, keyed by the record
// of its first n - 1 symbols and by its last symbol.
const PREFIX = 0;
const LAST = 1;
const COUNT = 2;
const MATCHED = 3;
/** Occurrences in the reference that `SEEN_IN` names. */
const SEEN = 4;
const SEEN_IN = 5;
const FIELDS = 6;

const tableMemory = /* @__PURE__ */ new Scratch();
const recordMemory = /* @__PURE__ */ new Scratch();
const prefixMemory = /* @__PURE__ */ new Scratch();
const matchMemory = /* @__PURE__ */ new Scratch();

/**
 * For each order up to `maxOrder`, how many n-grams of the hypothesis occur in texts `first` to `last`.
 * An n-gram counts at most as often as one of those texts has it. Unigrams are at index 0.
 */
export function ngramMatches(
  sequences: Sequences,
  first: number,
  last: number,
  maxOrder: number,
): Int32Array {
  const { symbols, bounds } = sequences;
  const length = bounds[1]!;
  const bits = tableBits(length);
  const mask = (1 << bits) - 1;
  const table = tableMemory.take(mask + 1);
  const records = recordMemory.take(length * FIELDS);
  // The record of the n-gram at each position, or -1 once no longer n-gram there can match.
  const prefixes = prefixMemory.take(bounds[last + 1]!);
  const matches = matchMemory.take(maxOrder);

  for (let order = 0; order < maxOrder; order++) {
    table.fill(-1, 0, mask + 1);
    let used = 0;
    let matched = 0;
    for (let text = 0; text <= last; text = text === 0 ? first : text + 1) {
      const end = bounds[text + 1]! - order;
      for (let i = bounds[text]!; i < end; i++) {
        const prefix = order === 0 ? 0 : prefixes[i]!;
        if (prefix < 0) continue;
        const symbol = symbols[i + order]!;
        let slot = ((Math.imul(prefix, 0x2c1b3c6d) + Math.imul(symbol, 0x297a2d39)) >> (32 - bits)) & mask;
        let record = table[slot]!;
        while (record >= 0 && (records[record + PREFIX] !== prefix || records[record + LAST] !== symbol)) {
          slot = (slot + 1) & mask;
          record = table[slot]!;
        }
        if (text === 0) {
          if (record < 0) {
            table[slot] = record = used;
            used += FIELDS;
            records[record + PREFIX] = prefix;
            records[record + LAST] = symbol;
            records[record + COUNT] = records[record + MATCHED] = records[record + SEEN_IN] = 0;
          }
          records[record + COUNT]!++;
        } else if (record >= 0) {
          const seen = (records[record + SEEN_IN] === text ? 1 : 0) * records[record + SEEN]! + 1;
          records[record + SEEN] = seen;
          records[record + SEEN_IN] = text;
          if (seen > records[record + MATCHED]! && seen <= records[record + COUNT]!) {
            records[record + MATCHED] = seen;
            matched++;
          }
        }
        prefixes[i] = record;
      }
    }
    matches[order] = matched;
  }
  return matches;
}

/** How many n-grams of this order a text of this length has. */
export function ngramCount(length: number, order: number): number {
  return Math.max(0, length - order + 1);
}
