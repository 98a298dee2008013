import { otherLanguage, ZWNJ } from "@dabira/core/internal";
import type { Repertoire } from "@dabira/lite/internal";
import { Mark } from "@dabira/rules/internal";
import { Inventory } from "../tagger/inventory.ts";
import { addCount } from "../tagger/usage.ts";
import type { Examples, Use } from "./examples.ts";

/** An output is kept if it has this share of its symbol's uses. Each one costs time for every new word. */
const LEAST_SHARE = 1 / 3000;
const LEAST_ENDING_SHARE = 1 / 500;

/** Common words count for more, but not so much more that rare ones are not learned. */
export const spellingWeight = ({ weight, word }: Use): number => weight / word.weight ** 0.55;

/** How much each output of each symbol is used. */
class Tally {
  private readonly counts = new Map<string, Map<string, number>>();

  add(symbol: string, output: string, weight: number): void {
    if (!this.counts.has(symbol)) this.counts.set(symbol, new Map());
    addCount(this.counts.get(symbol)!, output, weight);
  }

  /** Each symbol's outputs that have this share, commonest first. */
  common(share: number): Map<string, string[]> {
    return new Map(
      [...this.counts].map(([symbol, outputs]) => {
        const least = share * [...outputs.values()].reduce((sum, count) => sum + count);
        const kept = [...outputs].filter(([, count]) => count >= least).sort((a, b) => b[1] - a[1]);
        return [symbol, kept.map(([output]) => output)];
      }),
    );
  }
}

/** Chooses the outputs that a lite model can write. */
export function repertoireOf({ to, uses, gaps }: Examples): Repertoire {
  const [letterTally, endingTally, gapTally] = [new Tally(), new Tally(), new Tally()];
  for (const use of uses) {
    const { word, outputs, ending, weight } = use;
    if (!outputs) continue;
    for (const [at, output] of outputs.entries())
      letterTally.add(word.text[at]!, output, spellingWeight(use));
    if (word.text.endsWith("ی")) endingTally.add("ی", ending, weight);
  }
  for (const { gap, output, weight } of gaps)
    if (gap.open && output !== undefined) gapTally.add(gap.open, output, weight);

  const common = letterTally.common(LEAST_SHARE);
  const inventory = new Inventory();
  for (const { word, outputs = [] } of uses) {
    inventory.add(
      outputs.flatMap((label, at) => {
        const symbol = word.text[at]!;
        return common.get(symbol)!.includes(label) ? [{ symbol, mark: Mark.none, label }] : [];
      }),
    );
  }
  const labels = {
    ...(to === "tg" && { [ZWNJ]: { "": 0 } }),
    ...inventory.columns(otherLanguage(to), to).labels,
  };
  const letters = Object.entries(labels).map(([symbol, columns]) => [
    symbol,
    { outputs: Object.keys(columns), columns: Object.values(columns) },
  ]);
  return {
    to,
    letters: Object.fromEntries(letters),
    yehEndings: endingTally.common(LEAST_ENDING_SHARE).get("ی") ?? [""],
    gaps: Object.fromEntries(gapTally.common(LEAST_SHARE)),
  };
}
