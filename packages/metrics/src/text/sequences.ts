import { Scratch } from "./scratch.ts";
import { isWhiteSpace } from "./white-space.ts";

/**
 * Texts as integers, end to end: text `k` runs from `bounds[k]` to `bounds[k + 1]`. Of one segment's texts,
 * text 0 is the hypothesis. It is valid until the function that made it is next called.
 */
export interface Sequences {
  symbols: Int32Array;
  bounds: Int32Array;
  /** Every symbol is less than this. */
  alphabet: number;
}

const symbolMemory = /* @__PURE__ */ new Scratch();
const boundMemory = /* @__PURE__ */ new Scratch();

export function lengthOf({ bounds }: Sequences, text: number): number {
  return bounds[text + 1]! - bounds[text]!;
}

export function totalLength(texts: readonly string[]): number {
  let length = 0;
  for (let k = 0; k < texts.length; k++) length += texts[k]!.length;
  return length;
}

/** The code points of each text. */
export function codePoints(texts: readonly string[], keepWhiteSpace: boolean): Sequences {
  const symbols = symbolMemory.take(totalLength(texts));
  const bounds = boundMemory.take(texts.length + 1);
  texts.forEach((text, k) => {
    let count = bounds[k]!;
    for (let i = 0; i < text.length; i++) {
      const point = text.codePointAt(i)!;
      if (point > 0xffff) i++;
      if (keepWhiteSpace || !isWhiteSpace(point)) symbols[count++] = point;
    }
    bounds[k + 1] = count;
  });
  return { symbols, bounds, alphabet: 0x110000 };
}
