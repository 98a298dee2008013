import { BUCKETS, encodeWeights, type Language, WordReader } from "@dabira/core/internal";
import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { createDrawer, createWordMaker, type Weighted, weighWords } from "./words.ts";

/** Another way to type a word: its chance, some letters, and what is typed for each. */
type Keyboard = [chance: number, from: string, to: string];

const KEYBOARDS: Record<Language, { own: Keyboard[]; other: Keyboard[] }> = {
  tg: {
    own: [
      [0.4, "ғӣқӯҳҷ", "гикухч"],
      [0.1, "ғӣқӯҳҷ", "ѓїќўњљ"],
    ],
    other: [[0.5, "ё", "е"]],
  },
  fa: {
    own: [
      [0.08, "یک", "يك"],
      [0.01, "ه", "ھ"],
    ],
    other: [[0.08, "يكىإ", "یکیا"]],
  },
};

const STEPS = 2_000_000;
const RATE = 0.2;
/** The samples are small, so half of their words are made up, and some features of every word are hidden. */
const MADE_UP = 0.5;
const DROPOUT = 0.3;

/**
 * Trains the table by which core tells a language from others in its script: a logistic regression, by Adagrad,
 * on as many of its own words as of the others'. Each sample of another language comes with how often to draw it.
 */
export function trainLanguageWeights(
  language: Language,
  own: Iterable<string>,
  samples: Weighted<string>,
): string {
  const generator = xoroshiro128plus(1);
  const random = (): number => uniformFloat32(generator);
  const drawOwn = createDrawer(weighWords(own, language), random);
  const drawSample = createDrawer(
    samples.map(([text, share]) => {
      const words = weighWords([text], language);
      const [draw, makeUp] = [createDrawer(words, random), createWordMaker(words, random)];
      return [() => (random() < MADE_UP ? makeUp() : draw()), share];
    }),
    random,
  );

  function retype(word: string, keyboards: readonly Keyboard[]): string {
    let point = random();
    for (const [chance, from, to] of keyboards) {
      point -= chance;
      if (point < 0) return word.replace(/./g, (letter) => to[from.indexOf(letter)] ?? letter);
    }
    return word;
  }

  const reader = new WordReader(language);
  const weights = new Float32Array(BUCKETS);
  const squares = new Float32Array(BUCKETS).fill(1);
  for (let step = 0; step < STEPS; step++) {
    const label = step % 2;
    const keyboards = KEYBOARDS[language];
    const word = label ? retype(drawSample()(), keyboards.other) : retype(drawOwn(), keyboards.own);
    if (!reader.read(word, 0, word.length)) continue;
    const shown = reader.buckets.subarray(0, reader.count).filter(() => random() >= DROPOUT);
    const odds = shown.reduce((sum, bucket) => sum + weights[bucket]!, 0) / (1 - DROPOUT);
    const error = label - 1 / (1 + Math.exp(-odds));
    for (const bucket of shown) {
      squares[bucket]! += error * error;
      weights[bucket]! += (RATE * error) / Math.sqrt(squares[bucket]!);
    }
  }
  return encodeWeights(weights);
}
