import type { Range, Reading, WordChoice } from "@dabira/core/internal";

/** Turns the share of the search that a reading won into the chance that it is right, on the logit scale. */
export interface Calibration {
  slope: number;
  bias: number;
  /** Taken off for each unit of the word's cost in the word list. */
  cost: number;
}

/** One way to write a run: each symbol's output, and its score in the search. */
export interface Spelling {
  outputs: string[];
  score: number;
}

const MOST_ALTERNATIVES = 4;
/** The search prunes what is less likely than this, so no share can be trusted to be nearer to 1. */
const DOUBT = 1e-4;
const EDGE_GAPS = /^[ \u200c]+|[ \u200c]+$/g;

/** The stretches of a run between the spaces that both texts have. */
function wordsOf(symbols: string, outputs: readonly string[]): Range[] {
  const words: Range[] = [];
  let start = 0;
  for (let at = 0; at <= symbols.length; at++) {
    if (at < symbols.length && !(" _".includes(symbols[at]!) && outputs[at] === " ")) continue;
    if (at > start) words.push({ start, end: at });
    start = at + 1;
  }
  return words;
}

function calibrate(share: number, cost: number, { slope, bias, cost: weight }: Calibration): number {
  const odds = share / (1 - share + DOUBT);
  return 1 / (1 + Math.exp(-(slope * Math.log(odds) + bias - weight * cost)));
}

/** For each word of the best spelling, how sure it is and what the others have there. Ranges count symbols. */
export function choicesOf(
  symbols: string,
  spellings: readonly Spelling[],
  costOf: (text: string) => number,
  calibration: Calibration,
): WordChoice[] {
  const best = spellings[0]!;
  const weights = spellings.map(({ score }) => Math.exp(score - best.score));
  const total = weights.reduce((sum, weight) => sum + weight);
  return wordsOf(symbols, best.outputs).map(({ start, end }) => {
    const textOf = ({ outputs }: Spelling): string =>
      outputs.slice(start, end).join("").replace(EDGE_GAPS, "");
    const text = textOf(best);
    let share = 0;
    const shares = new Map<string, number>();
    spellings.forEach((spelling, at) => {
      const [other, part] = [textOf(spelling), weights[at]! / total];
      if (other !== text) shares.set(other, (shares.get(other) ?? 0) + part);
      // The same letters, joined to a neighbour, are another word.
      else if ([start - 1, end].every((gap) => spelling.outputs[gap] === best.outputs[gap])) share += part;
    });
    const confidence = calibrate(share, costOf(text), calibration);
    // The others divide what is left, and none is put above the chosen one.
    const rest = 1 - share + DOUBT;
    const alternatives = [...shares]
      .filter(([other]) => other !== "")
      .map(
        ([other, part]): Reading => ({
          text: other,
          confidence: Math.min(confidence, ((1 - confidence) * part) / rest),
        }),
      )
      .sort((a, b) => b.confidence - a.confidence);
    return { start, end, confidence, alternatives: alternatives.slice(0, MOST_ALTERNATIVES) };
  });
}
