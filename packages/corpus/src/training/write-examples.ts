import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DabiraError, detectLanguage, type Language, otherLanguage, toSegment } from "@dabira/core";
import { readLines, writeAside } from "@dabira/core/node";
import {
  createFeaturizer,
  FEATURE_COUNT,
  type Featurizer,
  formatWordList,
  lettersOf,
  MARK_COUNT,
  type Manifest,
  MODEL_FILES,
  MODEL_FORMAT,
  symbolSet,
  WHITE_SPACE,
  WORD_COSTS,
  windowsOf,
} from "@dabira/rules";
import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { readPairs } from "../files/read.ts";
import { collect, type Pair } from "../rows.ts";
import { Inventory, MOST_CLASSES } from "./inventory.ts";
import { type Labelled, labelPair } from "./label.ts";
import { addVowelMarks, type Chance, retype } from "./noise.ts";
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
  /** Files of pairs to measure on. They become the group `dev`, and teach nothing. */
  dev?: readonly string[];
  /** Plain text in the target language, for the word list and for capitals and half-spaces. */
  text?: readonly string[];
  /** Word lists in either language. The source language's give word classes. */
  words?: readonly string[];
  seed?: number;
}

export interface GroupCount {
  /** Rows read, and those of them left out as false pairs. */
  rows: number;
  dropped: number;
  letters: number;
}

const EXAMPLES_FORMAT = 1;
/** Real pairs are seen many times in training, so each is written this often, typed another way each time. */
const COPIES = 3;
const UNKNOWN = 0xffff;
const COLUMNS = FEATURE_COUNT + 2;

/** An example in little memory, until the inventory is known. A label is an index into the list of those seen. */
interface Packed {
  group: number;
  symbols: string;
  marks: Uint8Array;
  labels: Uint16Array;
  flags: Uint8Array;
}

async function readAll(paths: readonly string[] = []): Promise<Pair[]> {
  return (await Promise.all(paths.map((path) => collect(readPairs(path))))).flat();
}

async function learnUsage(options: ExampleOptions, pairs: readonly Pair[]) {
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

function* encode(
  examples: readonly Packed[],
  featurize: Featurizer,
  columnOf: (symbol: string, label: number) => number,
) {
  for (const { symbols, marks, labels, flags } of examples) {
    const features = featurize(symbols, marks);
    const rows = new Uint16Array(symbols.length * COLUMNS);
    for (let at = 0; at < symbols.length; at++) {
      for (let k = 0; k < FEATURE_COUNT; k++) rows[at * COLUMNS + k] = features[at * FEATURE_COUNT + k]!;
      rows[at * COLUMNS + FEATURE_COUNT] = columnOf(symbols[at]!, labels[at]!);
      rows[at * COLUMNS + FEATURE_COUNT + 1] = flags[at] === 2 ? UNKNOWN : flags[at]!;
    }
    yield new Uint8Array(rows.buffer);
  }
}

/**
 * Turns pairs into the numbers that a tagger trains on, and writes them in `folder` with the model's word files.
 * False pairs are dropped, and the wrong words of a partly true one get no labels.
 *
 * @example
 * await writeExamples("runs/to-fa", { to: "fa", pairs: ["pairs.tsv"] });
 */
export async function writeExamples(
  folder: string,
  options: ExampleOptions,
): Promise<Record<string, GroupCount>> {
  const { to, seed = 1 } = options;
  const from = otherLanguage(to);
  const random = xoroshiro128plus(seed);
  const chance: Chance = (probability) => uniformFloat32(random) < probability;
  const pairs = await readAll(options.pairs);
  const { usage, classOf } = await learnUsage(options, pairs);

  const inventory = new Inventory();
  const groups = new Map<string, GroupCount & { id: number }>();
  const labelIds = new Map<string | undefined, number>([[undefined, 0]]);
  const examples: Packed[] = [];

  function pack(example: readonly Labelled[], group: number): void {
    const symbols = example.map((entry) => entry.symbol).join("");
    const [marks, labels, flags] = [Uint8Array, Uint16Array, Uint8Array].map(
      (Type) => new Type(example.length),
    );
    example.forEach(({ mark, label, flag }, at) => {
      if (!labelIds.has(label) && labelIds.size < UNKNOWN) labelIds.set(label, labelIds.size);
      marks![at] = mark;
      labels![at] = labelIds.get(label) ?? 0;
      flags![at] = flag === undefined ? 2 : Number(flag);
    });
    examples.push({ group, symbols, marks, labels, flags } as Packed);
  }

  function add(pair: Pair, name: string, copies: number): void {
    const group = groups.get(name) ?? { id: groups.size, rows: 0, dropped: 0, letters: 0 };
    groups.set(name, group);
    group.rows++;
    const isDev = name === "dev";
    const target = toTarget(standardize(pair[to], to), to, usage);
    for (let copy = 0; copy < copies; copy++) {
      const typed = isDev ? pair[from] : retype(pair[from], from, chance);
      const labelled = labelPair(toSegment(typed, from).text, target, to);
      if (!labelled) {
        if (copy === 0) group.dropped++;
        return;
      }
      const example = from === "fa" && !isDev ? addVowelMarks(labelled, chance) : labelled;
      if (copy === 0 && !isDev) inventory.add(example);
      for (const { context } of windowsOf(example.map((entry) => entry.symbol).join(""))) {
        pack(example.slice(context.start, context.end), group.id);
        if (copy === 0) group.letters += context.end - context.start;
      }
    }
  }

  for (const pair of pairs) add(pair, pair.category || "pairs", COPIES);
  if (examples.length === 0) {
    throw new DabiraError("INVALID_INPUT", "No row has a Tajik and a Farsi side that spell the same words.");
  }
  for (const path of options.synthetic ?? []) {
    for await (const rows of readPairs(path))
      for (const pair of rows) add(pair, pair.category || "synthetic", 1);
  }
  for (const pair of await readAll(options.dev)) add(pair, "dev", 1);

  const vocabulary = inventory.vocabulary(classOf);
  const featurize = createFeaturizer(from, vocabulary);
  const { labels, count } = inventory.columns(from, to);
  const labelTexts = [...labelIds.keys()];
  const columnOf = (symbol: string, id: number): number =>
    (id ? labels[symbol]?.[labelTexts[id]!] : undefined) ?? UNKNOWN;
  const manifest: Omit<Manifest, "files"> = {
    format: MODEL_FORMAT,
    to,
    labels,
    vectors: vocabulary.vectors,
    wordCosts: WORD_COSTS[to],
    calibration: { slope: 1, bias: 0, cost: 0 },
  };
  const index = Uint32Array.from(examples.flatMap(({ symbols, group }) => [symbols.length, group]));
  const counts = Object.fromEntries([...groups].map(([name, { id: _, ...counted }]) => [name, counted]));
  const description = {
    format: EXAMPLES_FORMAT,
    sizes: [symbolSet(from).length, MARK_COUNT, vocabulary.vectors + 1, MOST_CLASSES],
    blank: [...featurize(WHITE_SPACE, [0])],
    columns: count,
    allowed: Array.from(symbolSet(from), (symbol) => Object.values(labels[symbol] ?? {})),
    groups: counts,
    manifest,
  };

  await writeAside(join(folder, MODEL_FILES.vocabulary), gzipSync(vocabulary.text, { level: 9 }));
  await writeAside(join(folder, MODEL_FILES.words), gzipSync(formatWordList(usage.counts), { level: 9 }));
  await writeAside(join(folder, "letters.u16"), encode(examples, featurize, columnOf));
  await writeAside(join(folder, "index.u32"), new Uint8Array(index.buffer));
  // Last, so that a folder with this file is whole.
  await writeAside(join(folder, "examples.json"), JSON.stringify(description));
  return counts;
}
