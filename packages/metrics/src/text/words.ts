import { Scratch } from "./scratch.ts";
import { type Sequences, totalLength } from "./sequences.ts";
import { childOf, ROOT, resetTrie } from "./trie.ts";

// The roles that a UTF-16 unit can have. The two low bits say on which sides of it a token ends.
export const CUT_BEFORE = 1;
export const CUT_AFTER = 2;
export const ALONE = 3;
export const JOINED = 4;
export const SKIPPED = 7;

export interface Tokenizer {
  /** The role of each unit, or 0 where `roleAt` must be asked. */
  roles: Uint8Array;
  /** It is called for a text's units in order. */
  roleAt(text: string, index: number): number;
}

const symbolMemory = /* @__PURE__ */ new Scratch();
const boundMemory = /* @__PURE__ */ new Scratch();

/**
 * The tokens of each text. Equal tokens end at the same node of the trie, which is their symbol. They never
 * become strings, which is most of this package's speed.
 */
export function words(texts: readonly string[], { roles, roleAt }: Tokenizer): Sequences {
  const length = totalLength(texts);
  const alphabet = resetTrie(length);
  const symbols = symbolMemory.take(length);
  const bounds = boundMemory.take(texts.length + 1);
  // With `forEach`, only the inner loop gets hot, and so only it is compiled.
  texts.forEach((text, k) => {
    let count = bounds[k]!;
    let node = ROOT;
    let previous = CUT_AFTER;
    for (let i = 0; i < text.length; i++) {
      const unit = text.charCodeAt(i);
      const role = roles[unit] || roleAt(text, i);
      const startsToken = (role | (previous >> 1)) & CUT_BEFORE;
      previous = role;
      if (role === SKIPPED) continue;
      node = childOf(startsToken ? ROOT : node, unit);
      count += startsToken;
      symbols[count - 1] = node;
    }
    bounds[k + 1] = count;
  });
  return { symbols, bounds, alphabet };
}
