import { FARSI_MARKS, type Language, LETTERS, type Range, ZWNJ } from "@dabira/core/internal";

export interface Found<Value> extends Range {
  value: Value;
}

const SLOTS = 1 << 16;
/** No list has a longer word. */
const LONGEST_WORD = 48;

function lettersByCode(language: Language): Uint8Array {
  const isLetter = new Uint8Array(0x10000);
  for (const letter of LETTERS[language]) isLetter[letter.charCodeAt(0)] = 1;
  if (language === "tg") return isLetter;
  const mark = new RegExp(`[${FARSI_MARKS}]`);
  for (let code = 0x600; code < 0x700; code++) if (mark.test(String.fromCharCode(code))) isLetter[code] = 1;
  isLetter[ZWNJ.charCodeAt(0)] = 1;
  return isLetter;
}

/**
 * Gives a function that finds the words of a text for which `lookUp` has something. Few words do, so the
 * answers are kept by a 63-bit hash, and a word that was seen before costs neither a string nor a lookup.
 */
export function createWordFinder<Value>(
  language: Language,
  lookUp: (word: string) => Value | undefined,
): (text: string) => Found<Value>[] {
  const isLetter = lettersByCode(language);
  // Two numbers a slot. The lowest bit of the second says whether `values` has anything for it.
  const hashes = new Int32Array(2 * SLOTS);
  const values = new Map<number, Value>();
  return (text) => {
    const found: Found<Value>[] = [];
    for (let end = 0; end < text.length; end++) {
      const start = end;
      let first = 0x811c9dc5 | 0;
      let second = 0x2c1b3c6d;
      for (; end < text.length; end++) {
        const code = text.charCodeAt(end);
        if (isLetter[code] === 0) break;
        first = Math.imul(first ^ code, 0x9e3779b1);
        second = Math.imul((second ^ (second >>> 15)) + code, 0x297a2d39);
      }
      if (end === start || end - start > LONGEST_WORD) continue;
      const slot = 2 * (first >>> 16);
      if (hashes[slot] !== first || (hashes[slot + 1]! ^ second) >>> 1 !== 0) {
        // A slice would keep the whole text alive for as long as its answer is kept.
        const value = lookUp(` ${text.slice(start, end)}`.slice(1));
        hashes[slot] = first;
        hashes[slot + 1] = (second & ~1) | Number(value !== undefined);
        if (value !== undefined) values.set(slot, value);
      }
      if (hashes[slot + 1]! & 1) found.push({ start, end, value: values.get(slot)! });
    }
    return found;
  };
}
