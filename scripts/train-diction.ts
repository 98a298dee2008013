// Learns which words tell a line of verse from a short line of prose, by logistic regression.
// node scripts/run-ts.mjs scripts/train-diction.ts DATA
import { writeFileSync } from "node:fs";
import { bare, toSegment } from "@dabira/core/internal";
import { readPoems, readSentences, wrap } from "../benchmarks/verse/texts.ts";
import { cluesOf, idOf } from "../packages/rules/src/verse/diction.ts";

const data = process.argv[2]!;
const [MOST_CLUES, PASSES, RATE, STEP] = [1400, 3, 0.3, 0.25];

const isShort = (line: string): boolean => line.length >= 16 && line.length <= 60;
const everyNth = (lines: string[], count: number): string[] =>
  lines.filter((_, at) => at % Math.ceil(lines.length / count) === 0);
const prose = (name: string, cut: (line: string) => string[]): string[] =>
  everyNth(readSentences(data, name, "train").flatMap(cut).filter(isShort), 10_000);
const clauses = (line: string): string[] => line.split(/[.،؛:!؟] ?/);

const verse = readPoems(data).flatMap(({ lines, isHeldOut }) => (isHeldOut ? [] : lines.slice(0, 30)));
const examples = [
  everyNth(verse, 50_000),
  [
    ...["everyday", "everyday", "formal", "encyclopedia", "other"].flatMap((name) => prose(name, clauses)),
    ...prose("formal", (line) => wrap(line, 40)),
  ],
]
  .flatMap((lines, kind) =>
    // The two kinds are mixed by a fixed stride.
    lines.map((line, at) => ({
      line: toSegment(line, "fa").text,
      isVerse: kind === 0,
      order: (at * 0.618034) % 1,
    })),
  )
  .sort((one, other) => one.order - other.order);

/** AdaGrad, for the clues that are listed. Each comes back with its weight and its count. */
function train(listed: Set<string>): [clue: string, weight: number, count: number][] {
  const learned = new Map([...listed].map((clue) => [idOf(clue), { clue, weight: 0, squares: 1, count: 0 }]));
  const rows = examples.map(({ line }) => cluesOf(line, learned).flatMap((clue) => learned.get(clue) ?? []));
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [at, row] of rows.entries()) {
      const odds = row.reduce((sum, { weight }) => sum + weight, 0);
      const error = Number(examples[at]!.isVerse) - 1 / (1 + Math.exp(-odds));
      for (const clue of row) {
        clue.squares += error * error;
        clue.weight += (RATE * error) / Math.sqrt(clue.squares);
        clue.count++;
      }
    }
  }
  return [...learned.values()].map(({ clue, weight, count }) => [clue, weight, count]);
}

const counts = new Map<string, number>();
for (const { line } of examples) {
  const words = line
    .split(/[^\p{L}\p{M}]+/u)
    .map(bare)
    .filter(Boolean);
  const clues = words.flatMap((word) => [word, `-${word.slice(-2)}`]);
  for (const clue of [...clues, ...clues.slice(-2).map((last) => `${last}$`)])
    counts.set(clue, (counts.get(clue) ?? 0) + 1);
}
const worth = ([, weight, count]: [string, number, number]): number => weight * weight * Math.sqrt(count);
const best = train(new Set([...counts.keys()].filter((clue) => counts.get(clue)! >= 20)))
  .sort((one, other) => worth(other) - worth(one))
  .slice(0, MOST_CLUES);

const rows = new Map<number, string[]>();
for (const [clue, exact] of train(new Set(best.map(([clue]) => clue)))) {
  const weight = Math.round(exact / STEP) * STEP;
  rows.set(weight, [...(rows.get(weight) ?? []), clue]);
}
const table = [...rows]
  .sort(([one], [other]) => other - one)
  .map(([weight, clues]) => `${weight}\t${clues.sort().join(" ")}\n`);
writeFileSync(
  "packages/rules/src/verse/diction.tsv",
  `# Log odds of verse, and the words that have them. Written by scripts/train-diction.ts.\n${table.join("")}`,
);
