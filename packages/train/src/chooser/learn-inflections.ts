import { contextOf, type Inflections, keyOf, partsOf, type Spellings } from "@dabira/rules/internal";

/** A word that is rare enough to stand for those never seen, with the guess that its inflection would replace. */
export interface RareWord {
  letters: string;
  outputs: string[];
  guessed: string;
}

interface Evidence {
  words: number;
  guessesRight: number;
  outcomes: Map<string, { dropped: number; added: string[]; count: number }>;
}

const LEAST_WORDS = 12;
const [LEAST_RIGHT, LEAST_FOR_HINT] = [0.8, 0.25];
/** A rule may be wrong this much more often than the guesses: the tagger learned from many of these very words. */
const ALLOWANCE = 0.1;
const LEAST_SHARE = 0.03;

/** The sentence decides between -ӣ and -е, so they count as one. */
const withoutYeh = (text: string): string => text.replace(/[ӣе]$/, "ӣ");

type Find = (stem: string) => Spellings | undefined;

/** Finds the suffixes that are written so regularly on known stems that the tagger need not be asked. */
export const learnInflections = (rare: Iterable<RareWord>, find: Find): Inflections =>
  learn(rare, find, ({ words, guessesRight }) =>
    Math.max(LEAST_RIGHT * words, guessesRight - ALLOWANCE * words),
  );

/** Finds the suffixes that are regular often enough to weigh on the tagger's guess. */
export const learnHints = (rare: Iterable<RareWord>, find: Find): Inflections =>
  learn(rare, find, ({ words }) => LEAST_FOR_HINT * words);

function learn(
  rare: Iterable<RareWord>,
  find: Find,
  leastRight: (evidence: Evidence) => number,
): Inflections {
  const contexts = new Map<string, Evidence>();
  for (const { letters, outputs, guessed } of rare) {
    for (const [stem, suffix] of partsOf(letters)) {
      const own = find(stem)?.spellings[0]?.outputs;
      if (!own) continue;
      const context = contextOf(stem, own, suffix);
      const evidence = contexts.get(context) ?? { words: 0, guessesRight: 0, outcomes: new Map() };
      contexts.set(context, evidence);
      evidence.words++;
      if (withoutYeh(guessed) === withoutYeh(keyOf(outputs))) evidence.guessesRight++;
      const joint = stem.length - 1;
      if (keyOf(own.slice(0, joint)) !== keyOf(outputs.slice(0, joint))) continue;
      const [before, after] = [keyOf([own[joint]!]), keyOf([outputs[joint]!])];
      let shared = 0;
      while (shared < before.length && before[shared] === after[shared]) shared++;
      const [dropped, added] = [before.length - shared, [after.slice(shared), ...outputs.slice(joint + 1)]];
      const key = dropped + keyOf(added);
      const outcome = evidence.outcomes.get(key) ?? { dropped, added, count: 0 };
      evidence.outcomes.set(key, outcome);
      outcome.count++;
    }
  }

  const inflections: Inflections = {};
  for (const [context, evidence] of contexts) {
    const { words, outcomes } = evidence;
    const ranked = [...outcomes].sort((a, b) => b[1].count - a[1].count);
    const right = ranked.reduce(
      (sum, [key, { count }]) => sum + (withoutYeh(key) === withoutYeh(ranked[0]![0]) ? count : 0),
      0,
    );
    if (words < LEAST_WORDS || right < leastRight(evidence)) continue;
    inflections[context] = ranked
      .filter(([, { count }]) => count >= Math.max(2, LEAST_SHARE * words))
      .map(([, { dropped, added, count }]) => [dropped, added, Number((count / words).toFixed(2))]);
  }
  return inflections;
}
