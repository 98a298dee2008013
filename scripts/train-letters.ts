// Trains the model that puts back the letters of Tajik typed on a Russian keyboard.
// node scripts/run-ts.mjs scripts/train-letters.ts DATA
import { readFileSync, writeFileSync } from "node:fs";
import { trainLetterModel } from "@dabira/train";
import { linesOf } from "./data-lines.ts";

/** The largest texts are the least like what people type, so they weigh less. */
const TEXTS = {
  books: 1,
  essays: 1.5,
  official: 2,
  translated: 1,
  interface: 1,
  news: 0.6,
  definitions: 0.5,
  religious: 0.3,
};
const PAIRS = { names: 0.5, epic: 0.15, scripture: 0.3 };
const SENTENCES = { everyday: 3, prose: 2, homographs: 1 };

const pairs = linesOf("pairs/train.tsv.gz").map((row) => row.split("\t"));
const tajikOf = (category: string): string[] =>
  pairs.filter((row) => row[0] === category).map((row) => row[2]!);
const weighted = (weights: Record<string, number>, read: (name: string) => string[]) =>
  Object.entries(weights).map(([name, weight]) => [read(name), weight] as const);
const isWord = (word: string): boolean => /^\p{sc=Cyrillic}+$/u.test(word);

const model = trainLetterModel({
  texts: [
    ...weighted(TEXTS, (name) => linesOf(`text/tg-${name}.txt.gz`)),
    ...weighted(PAIRS, tajikOf),
    ...weighted(SENTENCES, (name) => readFileSync(`training/written/${name}.tg.txt`, "utf8").split("\n")),
  ],
  dictionary: [
    ...linesOf("words/tg-hunspell.dic.gz").map((row) => row.split("/")[0]!),
    ...tajikOf("dictionary"),
  ].filter(isWord),
  forms: [...linesOf("words/tg-forms-by-frequency.txt.gz"), ...linesOf("words/tg-web-forms.txt.gz")].filter(
    isWord,
  ),
});
writeFileSync("packages/lite/models/letters.tsv", model);
