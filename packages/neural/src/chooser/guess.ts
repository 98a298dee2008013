import { type Language, ZWNJ } from "@dabira/core/internal";
import { demandOf, Mark, mergeSpellings, splitEzafe } from "@dabira/rules/internal";
import { outputsOf, search } from "../decoder/beam.ts";
import { candidatesOf } from "../decoder/candidates.ts";
import { applyFlags } from "../decoder/flags.ts";
import type { Tagger } from "../model/tagger.ts";
import type { Guesser } from "./word-reader.ts";

const MOST_SPELLINGS = 5;
/** The tagger is surer of itself than it should be, so its scores are flattened by this much. */
const TRUST = 0.7;
/** These endings may link a word to the next, but the tagger reads them so only if it is shown a next word. */
const LINKS: Readonly<Record<Language, { ending: RegExp; next: string }>> = {
  tg: { ending: /های$/, next: " آن" },
  fa: { ending: /[иую]$/, next: " он" },
};

/** Spells a word that is given alone with the letter tagger. */
export function createGuesser(tagger: Tagger): Guesser {
  const { to } = tagger;
  return async (word) => {
    const { text } = word;
    const after = LINKS[to].ending.test(text) ? LINKS[to].next : "";
    const scores = await tagger.score(text + after, [...word.marks, ...Array.from(after, () => Mark.none)]);
    const width = scores.length / (text + after).length;
    const flagOf = (at: number): number => scores[(at + 1) * width - 1]!;
    const run = text
      .split("")
      .map((symbol, at) => candidatesOf(tagger.labels.get(symbol)!, scores, at * width, demandOf(word, at)));
    const paths = search(run, tagger.wordCost);
    // The chooser decides on the first capital.
    const flags = run.map((_, at) => at > 0 && flagOf(at) > 0);
    const weights = paths.map(({ score }) => Math.exp(TRUST * (score - paths[0]!.score)));
    const total = weights.reduce((sum, weight) => sum + weight);
    const letters = text.replaceAll(ZWNJ, "");
    const spellings = paths.map((path, at) => {
      const outputs = toLetters(text, applyFlags(outputsOf(path), flags, to));
      return {
        outputs: to === "tg" ? splitEzafe(letters, outputs).outputs : outputs,
        share: weights[at]! / total,
        habits: 0,
      };
    });
    return {
      spellings: mergeSpellings(spellings).slice(0, MOST_SPELLINGS),
      capital: to === "tg" ? 1 / (1 + Math.exp(-flagOf(0))) : 0,
    };
  };
}

/** The outputs of a word's symbols as those of its letters: a half-space goes with the letter after it. */
export function toLetters(symbols: string, outputs: readonly string[]): string[] {
  return outputs
    .map((output, at) => (symbols[at - 1] === ZWNJ ? ZWNJ + outputs[at - 1] + output : output))
    .filter((_, at) => symbols[at] !== ZWNJ);
}
