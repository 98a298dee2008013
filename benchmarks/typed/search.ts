// How often a word has one search key in both scripts, and different words have different keys. Fails if a goal is missed.
// node scripts/run-ts.mjs benchmarks/typed/search.ts DATA dev|test
import { bare } from "@dabira/core/internal";
import { onRussianKeyboard } from "@dabira/rules/internal";
import { searchKey } from "dabira/lite";
import { readSplit } from "../accuracy/rows.ts";
import { printHeader, printRow } from "../speed/measure.ts";
import { checkGoal, percent } from "./goals.ts";

const [data = "", split = "dev"] = process.argv.slice(2);
const pairs = (await readSplit(data, split)).filter(({ category }) => category === "dictionary");

const sharing = (type: (tajik: string) => string): number =>
  pairs.filter(({ tg, fa }) => searchKey(type(tg)) === searchKey(fa)).length / pairs.length;

/** For some different words: how many keys they have, and how many have a key to themselves, as shares of the words. */
function keptApart(spellings: string[]): [keys: number, alone: number] {
  const keys = [...new Map(spellings.map((word) => [bare(word), word])).values()].map((word) =>
    searchKey(word),
  );
  const alone = keys.filter((key) => keys.indexOf(key) === keys.lastIndexOf(key));
  return [new Set(keys).size / keys.length, alone.length / keys.length];
}

const shared = sharing((word) => word);
printHeader("pairs", "share a key", "on a Russian keyboard", "in capitals");
printRow(
  pairs.length.toString(),
  ...[shared, sharing(onRussianKeyboard), sharing((word) => word.toUpperCase())].map(percent),
);
checkGoal("shared keys", shared >= 0.95);

printHeader("words", "keys for every 100 words", "have a key to themselves");
for (const language of ["tg", "fa"] as const) {
  const apart = keptApart(pairs.map((pair) => pair[language]));
  printRow(language, ...apart.map(percent));
  checkGoal(`different keys in ${language}`, apart[0] >= 0.97);
}
