import type { Language, WordChoice } from "@dabira/core/internal";
import { type Calibration, choicesOf, type Symbols } from "@dabira/rules/internal";
import { outputsOf, search } from "../decoder/beam.ts";
import { type Candidate, REACH } from "../decoder/candidates.ts";
import { type Decision, textOf } from "./decide.ts";
import { GAP_OUTPUTS } from "./tokens.ts";
import type { ReadWord } from "./word-reader.ts";

/** How much less a word's share of the scores is to be trusted, in units of `Calibration.cost`. */
const DOUBT: Readonly<Record<ReadWord["origin"], number>> = { wordbook: 0, stem: 0.5, guess: 1 };
const RARE_DOUBT = 0.4;
/** A run is cut after this many words and gaps, so that the search stays short. */
const LONGEST_RUN = 12;
/** A metre may need a reading that the sentence makes very unlikely, so more readings are listed than gaps. */
const READING_REACH = 12;
/** Keeps what was chosen ahead of anything that scored as well. */
const TIE = 1e-6;

/** What was chosen comes first, and scores 0. */
function candidatesOf(
  outputs: readonly string[],
  scores: readonly number[],
  chosen: string,
  reach: number,
): Candidate[] {
  const best = Math.max(...scores);
  const others = outputs
    .map((output, at) => ({ output, score: scores[at]! - best - TIE }))
    .filter(({ output, score }) => output !== chosen && score > -reach);
  return [{ output: chosen, score: 0 }, ...others.sort((a, b) => b.score - a.score)];
}

/** For each word, how sure the chooser is and what else it weighed. Words with a doubtful gap are weighed together. */
export function explainDecisions(
  decisions: readonly Decision[],
  { text: symbols, starts }: Symbols,
  to: Language,
  calibration: Calibration,
): WordChoice[] {
  const words: WordChoice[] = [];
  /** A letter for each word of the run and the symbol of each gap, with their candidates and first symbols. */
  let [kinds, run, places, doubt] = ["", [] as Candidate[][], [] as number[], 0];
  const isAnd = (decision: Decision | undefined): boolean =>
    decision !== undefined && symbols.slice(decision.token.start, decision.token.end) === "و";
  for (const [at, decision] of decisions.entries()) {
    const { token, word, option, gap } = decision;
    if (!word) continue;
    // Tajik may write "and" as a word or as a suffix, so neither way is in doubt.
    const texts = word.options.map((other) => textOf(decision, isAnd(decision) ? option! : other, to));
    kinds += "a";
    run.push(candidatesOf(texts, decision.scores, textOf(decision, option!, to), READING_REACH));
    places.push(token.start);
    doubt = Math.max(doubt, DOUBT[word.origin], word.isCommon ? 0 : RARE_DOUBT);
    const reach = isAnd(decisions[at + 1]) ? 0 : REACH;
    const gaps = token.gap ? candidatesOf(GAP_OUTPUTS, decision.gapScores, gap, reach) : [];
    places.push(token.end);
    if (gaps.length > 0 && (gap !== " " || gaps.length > 1) && run.length < LONGEST_RUN) {
      kinds += token.gap;
      run.push(gaps);
      continue;
    }
    const spellings =
      run.length === 1
        ? run[0]!.map(({ output, score }) => ({ outputs: [output], score }))
        : search(run, () => 0).map((path) => ({ outputs: outputsOf(path), score: path.score }));
    for (const choice of choicesOf(kinds, spellings, () => doubt, calibration)) {
      words.push({ ...choice, start: starts[places[choice.start]!]!, end: starts[places[choice.end]!]! });
    }
    [kinds, run, places, doubt] = ["", [], [], 0];
  }
  return words;
}
