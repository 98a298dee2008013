import { corpusScore } from "../corpus/score.ts";
import type { Metric, References, Score } from "../metric.ts";
import { between, callback, flag, readOptions } from "../options.ts";
import { splitOnWhiteSpace } from "../text/white-space.ts";

export interface MeteorOptions {
  /** Words left over from exact matching are matched by their stems. Default: no stemming. */
  stem?: (word: string) => string;
  /** Words still left over are matched by this. As in NLTK, it is given stems, and compared with stems. */
  synonyms?: (word: string) => Iterable<string>;
  /** Default: split at white space. */
  tokenize?: (text: string) => string[];
  /** Default: true. */
  lowercase?: boolean;
  /** The weight of recall against precision. Default: 0.9. */
  alpha?: number;
  /** The exponent of the penalty for fragmentation. Default: 3. */
  beta?: number;
  /** The most that this penalty takes. Default: 0.5. */
  gamma?: number;
}

const UNMATCHED = -1;

/**
 * Gives each hypothesis word that has no partner, last first, the last free reference word among its `forms`.
 * This greedy order is NLTK's; the original METEOR searches for the fewest chunks.
 */
function matchWords(
  hypothesis: readonly string[],
  reference: readonly string[],
  partners: number[],
  forms: (word: string) => Iterable<string>,
): void {
  const taken = new Set(partners);
  const free = new Map<string, number[]>();
  reference.forEach((word, position) => {
    if (!taken.has(position) && !free.get(word)?.push(position)) free.set(word, [position]);
  });
  for (let i = hypothesis.length - 1; i >= 0; i--) {
    if (partners[i] !== UNMATCHED) continue;
    let latest: number[] | undefined;
    for (const form of forms(hypothesis[i]!)) {
      const positions = free.get(form);
      if (positions?.length && (!latest || positions.at(-1)! > latest.at(-1)!)) latest = positions;
    }
    partners[i] = latest?.pop() ?? UNMATCHED;
  }
}

/**
 * {@link meteor} as a metric.
 *
 * @example
 * new Accumulator(meteorMetric({ stem: (word) => word.replace(/s$/, "") }));
 */
export function meteorMetric(options: MeteorOptions = {}): Metric {
  const { stem, synonyms, tokenize, lowercase, alpha, beta, gamma } = readOptions(options, {
    stem: callback<MeteorOptions["stem"]>(undefined),
    synonyms: callback<MeteorOptions["synonyms"]>(undefined),
    tokenize: callback(splitOnWhiteSpace),
    lowercase: flag(true),
    alpha: between(0, 1, 0.9),
    beta: between(0, 1000, 3),
    gamma: between(0, 1, 0.5),
  });
  const stemsOf = (words: string[]) => (stem ? words.map((word) => stem(word)) : words);

  const compare = (hypothesis: string[], reference: string[]): number => {
    const partners = hypothesis.map(() => UNMATCHED);
    matchWords(hypothesis, reference, partners, (word) => [word]);
    const stems = [stemsOf(hypothesis), stemsOf(reference)] as const;
    if (stem) matchWords(...stems, partners, (word) => [word]);
    if (synonyms) matchWords(...stems, partners, synonyms);
    let matches = 0;
    let chunks = 0;
    partners.forEach((partner, i) => {
      if (partner === UNMATCHED) return;
      matches++;
      if (partner === 0 || partners[i - 1] !== partner - 1) chunks++;
    });
    if (matches === 0) return 0;
    const precision = matches / hypothesis.length;
    const recall = matches / reference.length;
    const mean = (precision * recall) / (alpha * precision + (1 - alpha) * recall);
    return (1 - gamma * (chunks / matches) ** beta) * mean;
  };

  return {
    name: "METEOR",
    higherIsBetter: true,
    settings: {
      case: lowercase ? "lc" : "mixed",
      tok: options.tokenize ? "custom" : "none",
      stem: !!stem,
      syn: !!synonyms,
      alpha,
      beta,
      gamma,
    },
    width: 2,
    score: (statistics) => statistics[0]! / statistics[1]!,
    measure(texts, statistics) {
      const [hypothesis, ...references] = texts.map((text) =>
        tokenize(text).map((word) => (lowercase ? word.toLowerCase() : word)),
      );
      statistics[0] = references.reduce((best, words) => Math.max(best, compare(hypothesis!, words)), 0);
      statistics[1] = 1;
    },
  };
}

/**
 * The mean of NLTK's METEOR over segments, from 0 to 1. The best reference of each counts.
 *
 * @example
 * meteor(["the cat sat down"], ["the cat sat down"]).score; // 0.9921875
 */
export function meteor(
  hypotheses: readonly string[],
  references: readonly References[],
  options?: MeteorOptions,
): Score {
  return corpusScore(meteorMetric(options), hypotheses, references);
}
