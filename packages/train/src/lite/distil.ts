import { DabiraError } from "@dabira/core/internal";
import {
  formatLiteModel,
  type Learned,
  type LiteModel,
  parseLiteModel,
  type Tables,
} from "@dabira/lite/internal";
import { readExamples } from "./examples.ts";
import { listWords } from "./list-words.ts";
import { repertoireOf } from "./repertoire.ts";
import type { Schedule } from "./schedule.ts";
import { trainChooser } from "./train-chooser.ts";
import { trainSorter } from "./train-sorter.ts";
import { trainSifter, trainSpeller } from "./train-speller.ts";

export interface DistilOptions extends Tables<Schedule> {
  /** How much each group of examples counts. Default: 1. */
  mix?: Readonly<Record<string, number>>;
  /** The most spellings in the wordbook, which lists homographs and the words that the speller gets wrong. Default: no wordbook. */
  wordbook?: number;
}

/**
 * Trains a lite model on folders that `writeExamples` wrote, and gives the text of its file.
 * The same examples and options give the same text.
 *
 * @example
 * const schedule = { bits: 16, passes: 3, rate: 0.3 };
 * const engine = createLiteEngine("fa", await distilLite(["runs/to-fa"], { sifter: schedule, speller: schedule, chooser: schedule }));
 */
export async function distilLite(folders: readonly string[], options: DistilOptions): Promise<string> {
  const examples = await readExamples(folders, options.mix ?? {});
  if (options.sorter && examples.to === "fa")
    throw new DabiraError("INVALID_OPTION", "Only a model to Tajik can have a sorter.");
  const repertoire = repertoireOf(examples);
  const tables: Learned = {};
  // Each table learns from those before it as they will be stored, with their weights rounded.
  const soFar = (): LiteModel => parseLiteModel(formatLiteModel(repertoire, tables));
  tables.sifter = trainSifter(examples, soFar(), options.sifter);
  tables.speller = trainSpeller(examples, soFar(), options.speller);
  if (options.wordbook) tables.wordbook = listWords(examples, soFar(), options.wordbook);
  if (options.sorter) tables.sorter = trainSorter(examples, options.sorter);
  tables.chooser = trainChooser(examples, soFar(), options.chooser);
  return formatLiteModel(repertoire, tables);
}
