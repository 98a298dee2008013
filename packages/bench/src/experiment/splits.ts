import { DabiraError } from "@dabira/core";
import { collect, type Row, sample, split } from "@dabira/corpus";
import { fold } from "../fold.ts";
import { isTrained } from "../systems/registry.ts";
import { categoryOf } from "./categories.ts";
import { refuse } from "./check.ts";
import type { Settings } from "./config.ts";
import { digestOf } from "./digest.ts";

/** With `test`, the corpus is for training only. */
export interface Data {
  corpus: readonly Row[];
  dev?: readonly Row[];
  test?: readonly Row[];
}

export interface Split {
  seed: number;
  /** From 1. */
  fold?: number;
  train: readonly Row[];
  dev: readonly Row[];
  test: readonly Row[];
}

/** The paper draws its sample once, and splits it with each seed. */
const SAMPLE_SEED = 42;
const MAX_CATEGORIES = 1000;
const MAX_CELL = 20_000;

/** Runs can share a folder if this is the same: it covers the rows, how they are dealt and how they are scored. */
export function protocolOf({ corpus, dev = [], test = [] }: Data, settings: Settings): string {
  const { columns, by, group, clean, sample, split, folds, folded, tokenize, resamples } = settings;
  const rows = [...corpus, ...dev, ...test].map((row) => [
    row[columns[0]],
    row[columns[1]],
    categoryOf(row, by),
    group && row[group],
  ]);
  const choices = [
    columns,
    clean,
    sample,
    split,
    folds,
    folded,
    tokenize,
    resamples,
    dev.length,
    test.length,
  ];
  return digestOf([choices, ...rows]);
}

export function checkData({ corpus, dev, test }: Data, settings: Settings): void {
  const isSplit = settings.split ?? settings.folds;
  if (test && isSplit)
    throw refuse('With --test the corpus is not split, so leave out the preset, "split" and "folds".');
  if (dev && !test) throw refuse("--dev goes with --test.");
  const trained = settings.systems.find(isTrained);
  if (trained && !test && !isSplit) {
    throw refuse(
      `Training "${trained.name}" needs rows held out: give a preset, "split", "folds" or --test.`,
    );
  }
  const rows = [...corpus, ...(dev ?? []), ...(test ?? [])];
  for (const column of [...settings.columns, settings.by, settings.group]) {
    const lacking =
      column && (column === settings.group ? corpus : rows).find((row) => typeof row[column] !== "string");
    if (lacking)
      throw refuse(`There is no column "${column}". The columns are: ${Object.keys(lacking).join(", ")}.`);
  }
  if (rows.some((row) => settings.columns.some((column) => row[column]!.length > MAX_CELL))) {
    throw new DabiraError(
      "LIMIT_EXCEEDED",
      `A cell has over ${MAX_CELL} characters. Split it into sentences.`,
    );
  }
  if (new Set(rows.map((row) => categoryOf(row, settings.by))).size > MAX_CATEGORIES) {
    throw new DabiraError(
      "LIMIT_EXCEEDED",
      `There are over ${MAX_CATEGORIES} categories. Use --by or --no-by.`,
    );
  }
}

async function partsOf(
  rows: readonly Row[],
  ratios: readonly number[],
  seed: number,
  { by, group }: Settings,
): Promise<Row[][]> {
  const batches: Row[][][] = [];
  for await (const batch of split(rows, { ratios, seed, by, group })) batches.push(batch);
  return ratios.map((_, at) => batches.flatMap((batch) => batch[at]!));
}

/** The rows of each run, seed by seed. */
export async function splitsOf(
  data: Data,
  settings: Settings,
  say: (message: string) => void,
): Promise<Split[]> {
  const { columns, folded, by, folds } = settings;
  function usable(rows: readonly Row[] = []): Row[] {
    const kept = rows.filter((row) =>
      columns.every((column) => (folded ? fold(row[column]!) : row[column]!.trim())),
    );
    if (kept.length < rows.length) {
      say(
        `Left out ${rows.length - kept.length} row(s) with no ${folded ? "Tajik or Farsi letter" : "text"} on one side.`,
      );
    }
    return kept;
  }
  let rows = usable(data.corpus);
  const [dev, test] = [usable(data.dev), data.test && usable(data.test)];
  if ((test ?? rows).length === 0) throw new DabiraError("INVALID_INPUT", "There is no row to score.");
  if (settings.sample && (settings.sample < rows.length || settings.isSampleExact)) {
    rows = await collect(sample(rows, { size: settings.sample, seed: SAMPLE_SEED, by }));
  } else if (settings.sample) say(`The corpus has only ${rows.length} rows, so all are taken as the sample.`);

  const splits: Split[] = [];
  for (const seed of settings.seeds) {
    if (folds) {
      const parts = await partsOf(rows, Array(folds).fill(1), seed, settings);
      for (const [at, test] of parts.entries()) {
        // The next fold is the dev set, so ten folds are 80/10/10.
        const dev = parts[(at + 1) % folds]!;
        splits.push({
          seed,
          fold: at + 1,
          train: parts.filter((part) => part !== test && part !== dev).flat(),
          dev,
          test,
        });
      }
    } else if (settings.split) {
      const [train, dev, test] = await partsOf(rows, settings.split, seed, settings);
      splits.push({ seed, train: train!, dev: dev!, test: test! });
    } else splits.push({ seed, train: test ? rows : [], dev, test: test ?? rows });
  }
  const needsTraining = settings.systems.some(isTrained);
  if (splits.some(({ train, test }) => test.length === 0 || (needsTraining && train.length === 0))) {
    throw new DabiraError(
      "INVALID_INPUT",
      `With ${rows.length} usable row(s), a training or test set would be empty.`,
    );
  }
  return splits;
}
