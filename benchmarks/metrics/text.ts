// Text to score: generated from a seed, or the project's real pairs with generated mistakes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

export interface Corpus {
  hypotheses: string[];
  references: string[][];
}

export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = Math.imul(seed, 0x9e3779b9) | 1;
  }

  /** From 0 up to 1, by xorshift. */
  next(): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return (this.state >>> 0) / 2 ** 32;
  }

  below(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }
}

const ALPHABETS = ["абвгдеёзиклмнорстуфхшғӣқӯҳҷ", "ابپتجچخدرزسشعفقکگلمنوهی", "abcdefghilmnoprstuwy"].map(
  (letters) => [...letters],
);

/** What tokenizers, case folding and the two languages' ideas of white space disagree on. */
const ODDITIES = [
  ..."\t\n\v\f\r\x1c\x1f\x85\xa0\u1680\u180e\u2003\u200b\u200c\u2028\u202f\u205f\u3000\ufeff      ",
  ..."!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~..,,--0123456789،؛؟«»…–۱۲٫½Ⅷ€©",
  ..."😀👍🏽𝟗𐐀İΣßǅ漢字。、！かカ㈱→\u2a6d\u2a6e\u9fbb\u9fbc𠀀𐄀\u0301\u064e",
  ..."\ud83d &amp; &quot; &lt; &gt; &amp;lt; <skipped> -\n \n- 's 1.5 1,000 2-3 ... ΟΔΟΣ a b The the Дил дил می‌روم".split(
    " ",
  ),
];

function sentence(random: Random, length: number, vocabulary: number): string {
  const alphabet = random.pick(ALPHABETS);
  const words = Array.from({ length }, () => {
    // Low ranks are both frequent and short, as in real text.
    const rank = Math.floor(vocabulary ** random.next());
    const letters = new Random(rank);
    const word = Array.from({ length: 2 + letters.below(2 + Math.log2(rank)) }, () => letters.pick(alphabet));
    return word.join("") + (random.next() < 0.06 ? "," : "");
  });
  return `${words.join(" ").replace(/^./, (letter) => letter.toUpperCase())}.`;
}

/** Misspells, drops, repeats, joins or moves about `rate` of the words. */
export function withMistakes(random: Random, text: string, rate: number): string {
  const words = text.split(" ");
  for (let i = 0; i < words.length; i++) {
    if (random.next() >= rate) continue;
    const kind = random.below(8);
    const letters = [...words[i]!];
    if (kind === 0) words.splice(i, 1);
    else if (kind === 1) words.splice(i++, 0, random.pick(words));
    else if (kind === 2) words.splice(i, 2, words.slice(i, i + 2).join(""));
    else if (kind === 3) words.splice(random.below(words.length), 0, ...words.splice(i, 1 + random.below(4)));
    else
      words[i] = letters
        .toSpliced(random.below(letters.length), random.below(2), random.pick(letters))
        .join("");
  }
  return words.join(" ");
}

/** Each text as a reference, a flawed copy as its hypothesis, and up to `maxReferences` - 1 more flawed copies. */
export function corpusOf(texts: readonly string[], random: Random, rate: number, maxReferences = 1): Corpus {
  return {
    hypotheses: texts.map((text) => withMistakes(random, text, rate)),
    references: texts.map((text) => [
      text,
      ...Array.from({ length: random.below(maxReferences) }, () => withMistakes(random, text, rate)),
    ]),
  };
}

/** Sentences of 3 to 30 made-up words in Tajik, Farsi or Latin letters. */
export function plainSentences(random: Random, count: number): string[] {
  return Array.from({ length: count }, () => sentence(random, 3 + random.below(28), 20_000));
}

export function oddSentences(random: Random, count: number): string[] {
  return Array.from({ length: count }, () =>
    Array.from({ length: random.below(24) }, () => random.pick(ODDITIES)).join(""),
  );
}

/** Long, repetitive and lopsided pairs, which reach the limits of TER's search. */
export function searchLimitCorpus(random: Random): Corpus {
  const shapes = [
    [40, 40, 4],
    [70, 60, 30],
    [2, 130, 20],
    [130, 2, 20],
    [20, 90, 200],
    [90, 25, 200],
  ] as const;
  const rotated = [12, 28, 55].map((by) => {
    const words = Array.from({ length: 64 }, (_, i) => `w${i}`);
    return [[...words.slice(by), ...words.slice(0, by)].join(" "), words.join(" ")];
  });
  const unrelated = shapes.map(([first, second, vocabulary]) =>
    [first, second].map((length) => Array.from({ length }, () => `w${random.below(vocabulary)}`).join(" ")),
  );
  const pairs = [...unrelated, ...rotated];
  return { hypotheses: pairs.map((pair) => pair[0]!), references: pairs.map((pair) => [pair[1]!]) };
}

/** Distinct Tajik and Farsi texts of three words or more from the data folder's training pairs, shuffled. */
export function realSentences(random: Random, count: number, dataFolder: string): string[] {
  const rows = gunzipSync(readFileSync(join(dataFolder, "pairs/train.tsv.gz")))
    .toString()
    .split("\n");
  const cells = new Set(rows.slice(1).flatMap((row) => row.split("\t").slice(2)));
  const texts = [...cells].filter((text) => text.split(" ").length >= 3);
  if (texts.length < count) throw new Error(`${dataFolder} has ${texts.length} texts, not ${count}.`);
  return Array.from({ length: count }, () => {
    const index = random.below(texts.length);
    const text = texts[index]!;
    texts[index] = texts.at(-1)!;
    texts.pop();
    return text;
  });
}
