import { Scratch, tableBits } from "./scratch.ts";
import { type Sequences, totalLength } from "./sequences.ts";

/**
 * Finds the tokens of `text`, writes the start and end of each into `spans` from `offset` on, and gives the
 * offset after the last. Tokens never become strings, which is most of this package's speed.
 */
export type Tokenizer = (text: string, spans: Int32Array, offset: number) => number;

const spanMemory = /* @__PURE__ */ new Scratch();
const symbolMemory = /* @__PURE__ */ new Scratch();
const boundMemory = /* @__PURE__ */ new Scratch();
const ownerMemory = /* @__PURE__ */ new Scratch();
const tableMemory = /* @__PURE__ */ new Scratch();

function hashOf(text: string, start: number, end: number): number {
  let hash = 0;
  for (let i = start; i < end; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x2c1b3c6d);
  return hash;
}

function isSameRun(a: string, aStart: number, b: string, bStart: number, length: number): boolean {
  let i = 0;
  while (i < length && a.charCodeAt(aStart + i) === b.charCodeAt(bStart + i)) i++;
  return i === length;
}

/** The tokens of each text. A token's symbol is the position of its first occurrence in the segment. */
export function words(texts: readonly string[], tokenize: Tokenizer): Sequences {
  const spans = spanMemory.take(2 * totalLength(texts));
  const bounds = boundMemory.take(texts.length + 1);
  for (let k = 0; k < texts.length; k++) bounds[k + 1] = tokenize(texts[k]!, spans, 2 * bounds[k]!) >> 1;

  const count = bounds[texts.length]!;
  const symbols = symbolMemory.take(count);
  const owners = ownerMemory.take(count);
  const bits = tableBits(count);
  const mask = (1 << bits) - 1;
  const table = tableMemory.take(mask + 1).fill(-1, 0, mask + 1);
  for (let token = 0, k = 0; token < count; token++) {
    while (token === bounds[k + 1]) k++;
    owners[token] = k;
    const text = texts[k]!;
    const start = spans[2 * token]!;
    const length = spans[2 * token + 1]! - start;
    let slot = (hashOf(text, start, start + length) >> (32 - bits)) & mask;
    let first = table[slot]!;
    while (first >= 0) {
      const from = spans[2 * first]!;
      const isAsLong = spans[2 * first + 1]! - from === length;
      if (isAsLong && isSameRun(text, start, texts[owners[first]!]!, from, length)) break;
      slot = (slot + 1) & mask;
      first = table[slot]!;
    }
    if (first < 0) table[slot] = first = token;
    symbols[token] = first;
  }
  return { symbols, bounds };
}
