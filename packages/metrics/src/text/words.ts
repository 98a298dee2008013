import { Scratch } from "./scratch.ts";
import { type Sequences, totalLength } from "./sequences.ts";

const symbolMemory = /* @__PURE__ */ new Scratch();
const boundMemory = /* @__PURE__ */ new Scratch();

/** The tokens of each text, numbered so that equal tokens have one symbol. */
export function words(texts: readonly string[], tokenizer: RegExp): Sequences {
  const symbols = symbolMemory.take(totalLength(texts));
  const bounds = boundMemory.take(texts.length + 1);
  const known = new Map<string, number>();
  let count = 0;
  const add = (token: string): void => {
    const symbol = known.get(token) ?? count;
    if (symbol === count) known.set(token, symbol);
    symbols[count++] = symbol;
  };
  texts.forEach((text, k) => {
    text.match(tokenizer)?.forEach(add);
    bounds[k + 1] = count;
  });
  return { symbols, bounds, alphabet: count };
}
