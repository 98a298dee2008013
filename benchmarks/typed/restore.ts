// How well Tajik typed on a Russian keyboard is read, and what that costs clean text. Fails if a goal is missed.
// node scripts/run-ts.mjs benchmarks/typed/restore.ts DATA dev|test [lite|neural]
import { join } from "node:path";
import { collect, readPairs } from "@dabira/corpus";
import { liteEngine } from "@dabira/lite";
import { chrf } from "@dabira/metrics";
import { createNeuralEngine } from "@dabira/neural";
import { nodeRuntime } from "@dabira/neural/node";
import { onRussianKeyboard, standardTajikWord } from "@dabira/rules/internal";
import { createTransliterator, restoreLetters } from "dabira";
import { CATEGORIES, readSplit, run, scores, sides } from "../accuracy/rows.ts";
import { printHeader, printRow } from "../speed/measure.ts";
import { checkGoal, percent } from "./goals.ts";

const [data = "", split = "dev", name = "lite"] = process.argv.slice(2);
const engine = name === "lite" ? liteEngine : createNeuralEngine({ runtime: nodeRuntime });
const system = createTransliterator({ engine, to: "fa" });
// An engine of another name reads the text as it was typed.
const unmended = createTransliterator({ engine: { ...engine, name: "unmended" }, to: "fa" });

const path = join(data, "edited", `${split}.tsv`);
const clean = (await collect(readPairs(path, { columns: ["category", "tg"], quoted: false }))).map(
  ({ tg }) => tg!,
);

const wordsOf = (line: string): string[] => line.match(/[\p{L}\p{M}\u200c]+/gu) ?? [];

/** The length of the longest sequence of words that two lines share. */
function sharedWords(first: string[], second: string[]): number {
  let row = new Array<number>(second.length + 1).fill(0);
  for (const word of first) {
    const next = [0];
    for (const [at, other] of second.entries())
      next.push(word === other ? row[at]! + 1 : Math.max(row[at + 1]!, next[at]!));
    row = next;
  }
  return row.at(-1)!;
}

/** The share of the references' words that the outputs have, in order. */
function agreement(outputs: string[], references: string[], form = (word: string) => word): number {
  const words = references.map((line) => wordsOf(line).map(form));
  const shared = words.reduce((sum, some, at) => sum + sharedWords(some, wordsOf(outputs[at]!).map(form)), 0);
  return shared / words.flat().length;
}

let seen = 0;
const TYPISTS: Record<string, (line: string) => string> = {
  "none of the six letters": onRussianKeyboard,
  "no ғ, ӣ or ӯ": (line) => line.replace(/[ғӣӯ]/gi, onRussianKeyboard),
  "no қ, ҳ or ҷ": (line) => line.replace(/[қҳҷ]/gi, onRussianKeyboard),
  "every other one missed": (line) =>
    line.replace(/[ғӣқӯҳҷ]/gi, (letter) => (seen++ % 2 ? letter : onRussianKeyboard(letter))),
  "all of them": (line) => line,
};

const farsi = await unmended.transliterate(clean);
printHeader(
  "typed with",
  "words right as typed",
  "restored",
  "in 2021 spelling",
  "same Farsi as typed",
  "restored",
);
for (const [typist, type] of Object.entries(TYPISTS)) {
  const typed = clean.map(type);
  const restored = await restoreLetters(typed);
  const [right, same] = [agreement(restored, clean), agreement(await system.transliterate(typed), farsi)];
  const before = agreement(await unmended.transliterate(typed), farsi);
  const standard = agreement(restored, clean, standardTajikWord);
  printRow(typist, ...[agreement(typed, clean), right, standard, before, same].map(percent));
  if (type !== onRussianKeyboard) continue;
  checkGoal("restored words", right >= 0.98);
  checkGoal("the same Farsi", same >= 0.97);
}

const rows = await readSplit(data, split);
const [without, withIt] = [await run(unmended, rows, "fa"), await run(system, rows, "fa")].map((results) => [
  ...scores(results),
  chrf(...sides(results), { wordOrder: 2 }).score,
]);
const changes = withIt!.map((score, at) => score - without![at]!);
printHeader("clean pairs", ...CATEGORIES, "all");
printRow("change in chrF++", ...changes.map((change) => change.toFixed(3)));
checkGoal("clean text", changes.at(-1)! >= -0.05);
