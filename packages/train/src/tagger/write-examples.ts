import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DabiraError, detectLanguage, type Language, otherLanguage, toSegment } from "@dabira/core/internal";
import { readLines, writeAside } from "@dabira/core/node";
import { collect, type Pair, readPairs } from "@dabira/corpus";
import {
  createFeaturizer,
  formatWordList,
  type Manifest,
  MODEL_FILES,
  TAGGER_FORMAT,
  WORD_COSTS,
  windowsOf,
} from "@dabira/neural/internal";
import { lettersOf, MARK_COUNT, symbolSet, WHITE_SPACE } from "@dabira/rules/internal";
import { ExampleStore } from "./example-store.ts";
import { Inventory, MOST_CLASSES } from "./inventory.ts";
import { labelPair } from "./label.ts";
import { addVowelMarks, createChance, retype } from "./noise.ts";
import { standardize } from "./standard-spelling.ts";
import { toTarget } from "./target.ts";
import { Usage } from "./usage.ts";
import { readWordFile } from "./word-files.ts";

export interface ExampleOptions {
  to: Language;
  /** Files of pairs. A `category` column puts rows in groups that training can weigh. */
  pairs: readonly string[];
  /** Files of pairs whose source side a model wrote. */
  synthetic?: readonly string[];
  /** Files of pairs to measure on. They teach nothing. */
  dev?: readonly string[];
  /** Plain text in the target language, for the word list and for capitals and half-spaces. */
  text?: readonly string[];
  /** Word lists in either language. The source language's give word classes. */
  words?: readonly string[];
  /** How many of the commonest source words get a vector. They are much of a model's size. */
  vectors?: number;
  seed?: number;
}

/** The rows of one category. */
export interface Group {
  name: string;
  kind: "pairs" | "synthetic" | "plain" | "dev";
  /** Rows read, and those of them left out as false pairs. */
  rows: number;
  dropped: number;
  letters: number;
}

export const EXAMPLES_FORMAT = 1;
/** Real pairs are seen many times in training, so each is written this often, typed another way each time. */
const COPIES = 3;

export async function learnUsage(
  options: ExampleOptions,
  pairs: readonly Pair[],
): Promise<{ usage: Usage; classOf: Map<string, string> }> {
  const { to, text = [], words = [] } = options;
  const usage = new Usage(to);
  const classOf = new Map<string, string>();
  for (const pair of pairs) usage.addText(standardize(pair[to], to));
  for (const path of text) {
    for await (const lines of readLines(path)) for (const line of lines) usage.addText(standardize(line, to));
  }
  for (const path of words) {
    for (const { word, count, wordClass } of await readWordFile(path)) {
      const language = detectLanguage(word);
      const letters = language ? lettersOf(word, language) : "";
      if (!letters || letters.includes(" ")) continue;
      if (language === to) usage.addListed(standardize(word, to), count);
      else if (wordClass) classOf.set(letters, wordClass);
    }
  }
  return { usage, classOf };
}

/**
 * Turns pairs into the numbers that a tagger trains on, and writes them in `folder` with the model's word files.
 * False pairs are dropped, and the wrong words of a partly true one get no labels.
 *
 * @example
 * await writeExamples("runs/to-fa", { to: "fa", pairs: ["pairs.tsv"] });
 */
export async function writeExamples(folder: string, options: ExampleOptions): Promise<Group[]> {
  const { to, seed } = options;
  const from = otherLanguage(to);
  const chance = createChance(seed);
  const pairs = (await Promise.all(options.pairs.map((path) => collect(readPairs(path))))).flat();
  const { usage, classOf } = await learnUsage(options, pairs);

  const inventory = new Inventory();
  const store = new ExampleStore();
  const groups: Group[] = [];

  function add(pair: Pair, kind: Group["kind"]): void {
    const name = (kind !== "dev" && pair.category) || kind;
    let id = groups.findLastIndex((known) => known.name === name && known.kind === kind);
    if (id < 0) id = groups.push({ name, kind, rows: 0, dropped: 0, letters: 0 }) - 1;
    const group = groups[id]!;
    group.rows++;
    const teaches = kind !== "dev";
    const target = toTarget(standardize(pair[to], to), to, usage);
    for (let copy = 0; copy < (kind === "pairs" ? COPIES : 1); copy++) {
      const typed = teaches ? retype(pair[from], from, chance) : pair[from];
      const labelled = labelPair(toSegment(typed, from).text, target, to);
      if (!labelled) {
        if (copy === 0) group.dropped++;
        return;
      }
      const example = from === "fa" && teaches ? addVowelMarks(labelled, chance) : labelled;
      if (copy === 0 && teaches) inventory.add(example);
      for (const { context } of windowsOf(example.map((entry) => entry.symbol).join(""))) {
        store.add(example.slice(context.start, context.end), id);
        if (copy === 0) group.letters += context.end - context.start;
      }
    }
  }

  for (const pair of pairs) add(pair, "pairs");
  if (groups.every((group) => group.letters === 0)) {
    throw new DabiraError("INVALID_INPUT", "No row has a Tajik and a Farsi side that spell the same words.");
  }
  for (const kind of ["synthetic", "dev"] as const) {
    for (const path of options[kind] ?? []) {
      for await (const rows of readPairs(path)) for (const pair of rows) add(pair, kind);
    }
  }

  const vocabulary = inventory.vocabulary(classOf, options.vectors);
  const featurize = createFeaturizer(from, vocabulary);
  const { labels, count } = inventory.columns(from, to);
  const manifest: Omit<Manifest, "files"> = {
    format: TAGGER_FORMAT,
    to,
    labels,
    vectors: vocabulary.vectors,
    wordCosts: WORD_COSTS[to],
    calibration: { slope: 1, bias: 0, cost: 0 },
  };
  const description = {
    format: EXAMPLES_FORMAT,
    sizes: [symbolSet(from).length, MARK_COUNT, vocabulary.vectors + 1, MOST_CLASSES],
    blank: [...featurize(WHITE_SPACE, [0])],
    columns: count,
    allowed: Array.from(symbolSet(from), (symbol) => Object.values(labels[symbol] ?? {})),
    groups,
    manifest,
  };

  await writeAside(join(folder, MODEL_FILES.vocabulary), gzipSync(vocabulary.text, { level: 9 }));
  await writeAside(join(folder, MODEL_FILES.words), gzipSync(formatWordList(usage.counts), { level: 9 }));
  await writeAside(join(folder, "letters.u16"), store.letters(featurize, labels));
  await writeAside(join(folder, "index.u32"), store.index());
  // Last, so that a folder with this file is whole.
  await writeAside(join(folder, "examples.json"), JSON.stringify(description));
  return groups;
}
