import type { Choice } from "./choice.ts";
import { isColloquial } from "./edits.ts";

/** How many words a text has, and how many of them are expected to lie in colloquial sentences. */
export interface Register {
  words: number;
  colloquial: number;
}

/** A sentence is as likely to be colloquial as the likeliest of its words. */
export function registerOf(choices: readonly Choice[]): Register {
  const register = { words: 0, colloquial: 0 };
  let [words, chance] = [0, 0];
  for (const [at, { token, readings }] of choices.entries()) {
    let own = 0;
    for (const { reading, confidence } of readings) if (isColloquial(reading)) own += confidence;
    chance = Math.min(1, Math.max(chance, own));
    if (token.isWord) words++;
    if (at < choices.length - 1 && !/^[.!?؟…]/.test(token.text)) continue;
    register.words += words;
    register.colloquial += words * chance;
    [words, chance] = [0, 0];
  }
  return register;
}
