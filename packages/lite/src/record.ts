import { ALPHABET, joinsForward, ZWNJ } from "@dabira/core/internal";
import type { Symbols } from "@dabira/rules/internal";
import type { Beam } from "./beam.ts";
import { hashOf, mix, pushTail } from "./hash.ts";
import { LONGEST } from "./letter-features.ts";
import { Field, Part, PRIOR_SCALE, partOf, type WordStore } from "./word-store.ts";

const [SPACE, HYPHEN, HALF_SPACE] = [0x20, 0x2d, /* @__PURE__ */ ZWNJ.charCodeAt(0)];
const JOINING = /* @__PURE__ */ new Set(
  [...ALPHABET.fa].filter(joinsForward).map((letter) => letter.charCodeAt(0)),
);
/** More than any letter writes. */
const LONGEST_OUTPUT = 16;
const nodes = /* @__PURE__ */ new Int32Array(LONGEST);

/** A space or a hyphen needs a letter before it, and a half-space one that would join. */
export function isIdle(code: number, before: number): boolean {
  if (code === HALF_SPACE) return !JOINING.has(before);
  return (code === SPACE || code === HYPHEN) && (before === SPACE || before === HYPHEN);
}

/** Writes the path that ends in `node` as a spelling, at the store's end. */
function addSpelling(
  store: WordStore,
  part: number,
  beam: Beam,
  node: number,
  { text, starts }: Symbols,
): void {
  const { numbers, units } = store;
  for (let at = text.length - 1, step = node; at >= 0; at--, step = beam.previous[step]!) nodes[at] = step;
  const ends = 2 * store.used;
  const start = ends + starts[text.length]!;
  let size = 0;
  let id = 0;
  let tail = 0;
  let last = SPACE;
  for (let at = 0; at < text.length; at++) {
    const output = beam.outputs[nodes[at]!]!;
    for (let index = 0; index < output.length; index++) {
      const code = output.charCodeAt(index);
      if (isIdle(code, last)) continue;
      units[start + size++] = last = code;
      id = mix(id, code);
      tail = pushTail(tail, code);
    }
    for (let char = starts[at]!; char < starts[at + 1]!; char++) units[ends + char] = size;
  }
  numbers[part + Part.id] = id;
  numbers[part + Part.tail] = tail;
  numbers[part + Part.units] = ends;
  store.used = (start + size + 1) >> 1;
}

/** Stores a word with the different spellings that a finished beam holds, and gives its record. */
export function addRecord(
  store: WordStore,
  symbols: Symbols,
  beam: Beam,
  demand: RegExp | undefined,
): number {
  const { text, marks, starts } = symbols;
  const { length } = text;
  store.reserve(Field.size + beam.count * (Part.size + starts[length]! * LONGEST_OUTPUT));
  const { numbers, demands, used: record } = store;
  if (demand && !demands.includes(demand)) demands.push(demand);
  numbers[record + Field.id] = hashOf(text);
  numbers[record + Field.first2] = hashOf(text, 0, 2);
  numbers[record + Field.first4] = hashOf(text, 0, 4);
  numbers[record + Field.last1] = hashOf(text, length - 1);
  numbers[record + Field.last2] = hashOf(text, length - 2);
  numbers[record + Field.last3] = hashOf(text, length - 3);
  numbers[record + Field.length] = starts[length]!;
  numbers[record + Field.mark] = marks[length - 1]!;
  numbers[record + Field.demand] = demand ? demands.indexOf(demand) : 0;

  store.used = partOf(record, beam.count);
  let count = 0;
  for (let node = beam.first; node < beam.first + beam.count; node++) {
    addSpelling(store, partOf(record, count), beam, node, symbols);
    const id = numbers[partOf(record, count) + Part.id]!;
    let same = 0;
    while (numbers[partOf(record, same) + Part.id] !== id) same++;
    const prior = partOf(record, same) + Part.prior;
    // Two paths can spell the same letters.
    const chance = beam.chances[node]! + (same < count ? Math.exp(numbers[prior]! / PRIOR_SCALE) : 0);
    numbers[prior] = Math.round(Math.log(chance) * PRIOR_SCALE);
    if (same === count) count++;
  }
  numbers[record + Field.spellings] = count;
  return record;
}
