import { type Range, type Reading, testAt, type WordChoice } from "@dabira/core/internal";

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
const isGapAt = testAt(/[ \u200c]/);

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

/** What a spelling writes for a stretch, without the gaps at its edges. */
function textOf({ outputs }: Spelling, { start, end }: Range): string {
  let text = "";
  for (let at = start; at < end; at++) text += outputs[at];
  let first = 0;
  let last = text.length;
  while (isGapAt(text, first)) first++;
  while (last > first && isGapAt(text, last - 1)) last--;
  return text.slice(first, last);
}

/** Whether two spellings write the same on both sides of a stretch. */
const haveSameGaps = (one: readonly string[], other: readonly string[], { start, end }: Range): boolean =>
  (start === 0 || one[start - 1] === other[start - 1]) && (end === one.length || one[end] === other[end]);

/** For each word of the best spelling, how sure it is and what the others have there. Ranges count symbols. */
export function choicesOf(
  symbols: string,
  spellings: readonly Spelling[],
  costOf: (text: string) => number,
  calibration: Calibration,
): WordChoice[] {
  const best = spellings[0]!;
  const weights: number[] = [];
  let total = 0;
  for (const { score } of spellings) {
    const weight = Math.exp(score - best.score);
    weights.push(weight);
    total += weight;
  }
  const choices: WordChoice[] = [];
  for (const word of wordsOf(symbols, best.outputs)) {
    const text = textOf(best, word);
    let share = 0;
    // Each has its share of the search for a confidence, until all are counted.
    const others: Reading[] = [];
    for (let at = 0; at < spellings.length; at++) {
      const spelling = spellings[at]!;
      const other = at === 0 ? text : textOf(spelling, word);
      const part = weights[at]! / total;
      if (other === text) {
        // The same letters, joined to a neighbour, are another word.
        if (haveSameGaps(spelling.outputs, best.outputs, word)) share += part;
      } else if (other !== "") {
        const known = others.find((reading) => reading.text === other);
        if (known) known.confidence += part;
        else others.push({ text: other, confidence: part });
      }
    }
    const confidence = calibrate(share, costOf(text), calibration);
    // The others divide what is left, and none is put above the chosen one.
    const rest = 1 - share + DOUBT;
    for (const other of others)
      other.confidence = Math.min(confidence, ((1 - confidence) * other.confidence) / rest);
    if (others.length > 1) others.sort((a, b) => b.confidence - a.confidence).splice(MOST_ALTERNATIVES);
    choices.push({ start: word.start, end: word.end, confidence, alternatives: others });
  }
  return choices;
}
