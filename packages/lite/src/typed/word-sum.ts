import { LETTERS } from "@dabira/core/internal";

const SLOT_BITS = 16;

/**
 * Gives a function that adds up what `weigh` says of each word of a line. It runs on all clean Tajik, so the answers
 * are kept by a 64-bit hash, and a word that was seen before costs neither a string nor a lookup.
 */
export function createWordSum(weigh: (word: string) => number): (line: string) => number {
  const isLetter = new Uint8Array(0x10000);
  for (const letter of LETTERS.tg) isLetter[letter.charCodeAt(0)] = 1;
  // A slot is the two halves of a hash, the weight, and a number that pads it to sixteen bytes.
  const hashes = new Int32Array(4 << SLOT_BITS);
  const weights = new Float32Array(hashes.buffer);
  return (line) => {
    let sum = 0;
    for (let end = 0; end < line.length; end++) {
      const start = end;
      let first = 0x811c9dc5 | 0;
      let second = 0x2c1b3c6d;
      for (; end < line.length; end++) {
        const code = line.charCodeAt(end);
        if (isLetter[code] === 0) break;
        first = Math.imul(first ^ code, 0x9e3779b1);
        second = Math.imul((second ^ (second >>> 15)) + code, 0x297a2d39);
      }
      if (end - start < 2) continue;
      const slot = (first >>> (32 - SLOT_BITS)) << 2;
      if (hashes[slot] !== first || hashes[slot + 1] !== second) {
        hashes[slot] = first;
        hashes[slot + 1] = second;
        weights[slot + 2] = weigh(line.slice(start, end));
      }
      sum += weights[slot + 2]!;
    }
    return sum;
  };
}
