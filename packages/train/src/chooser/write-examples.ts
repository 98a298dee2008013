import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DabiraError, detectLanguage, otherLanguage } from "@dabira/core/internal";
import { writeAside } from "@dabira/core/node";
import { collect, readPairs } from "@dabira/corpus";
import {
  CHOOSER_FILES,
  FEATURE_SIZES,
  type Guesser,
  MOST_READINGS,
  READING_ROWS,
  tokenWindows,
  WordReader,
} from "@dabira/neural/internal";
import { lettersOf, Wordbook } from "@dabira/rules/internal";
import { readWordFile } from "../tagger/word-files.ts";
import { EXAMPLES_FORMAT, type Group, learnUsage } from "../tagger/write-examples.ts";
import { learnWordbook } from "./learn-wordbook.ts";
import { COST_STEP, ROW_WIDTH, WordTable } from "./rows.ts";
import { type ChooserSources, Sources } from "./sources.ts";
import { Tally } from "./tally.ts";

export interface ChooserExampleOptions extends ChooserSources {
  /** Spells the words that the corpora say little of. */
  guess: Guesser;
  /** What one use in a category counts for in the wordbook. Default: 1. */
  trust?: Readonly<Record<string, number>>;
}

/** A word list's counts are scaled to ten million words. A listed word is worth an entry from this many on. */
const LISTED_USES = 8;

async function tallyWords(
  sources: Sources,
  { to, trust = {}, words = [] }: ChooserExampleOptions,
): Promise<Tally> {
  const tally = new Tally();
  for await (const { name, kind, labelled } of sources.read("clean")) {
    if (labelled && kind !== "dev") tally.add(labelled, trust[name] ?? 1);
  }
  if (![...tally.words.values()].some((word) => word.spellings.size > 0)) {
    throw new DabiraError("INVALID_INPUT", "No row has a Tajik and a Farsi side that spell the same words.");
  }
  const from = otherLanguage(to);
  for (const path of words) {
    for (const { word, count } of await readWordFile(path)) {
      if (count < LISTED_USES || detectLanguage(word) !== from) continue;
      const letters = lettersOf(word, from);
      if (letters && !letters.includes(" ")) tally.meet(letters, false, 2);
    }
  }
  return tally;
}

/**
 * Learns a wordbook from the pairs, and writes it in `folder` with the numbers that a chooser and its teacher train on.
 *
 * @example
 * await writeChooserExamples("runs/to-fa", { to: "fa", pairs: ["pairs.tsv"], guess });
 */
export async function writeChooserExamples(folder: string, options: ChooserExampleOptions): Promise<Group[]> {
  const { to, guess } = options;
  const pairs = (await Promise.all(options.pairs.map((path) => collect(readPairs(path))))).flat();
  const { usage, classOf } = await learnUsage(options, pairs);
  const sources = new Sources(options, usage);
  const wordbook = await learnWordbook(
    await tallyWords(sources, options),
    guess,
    classOf,
    to,
    options.vectors,
  );
  await writeAside(join(folder, CHOOSER_FILES.wordbook), gzipSync(wordbook.text, { level: 9 }));

  const table = new WordTable(new WordReader(to, new Wordbook(wordbook.toTrainWith), guess));
  const groups: Group[] = [];
  const index: number[] = [];
  async function* allRows(): AsyncGenerator<Uint8Array> {
    for await (const { name, kind, labelled } of sources.read("retyped")) {
      let id = groups.findLastIndex((known) => known.name === name && known.kind === kind);
      if (id < 0) id = groups.push({ name, kind, rows: 0, dropped: 0, letters: 0 }) - 1;
      groups[id]!.rows++;
      if (!labelled) {
        groups[id]!.dropped++;
        continue;
      }
      const { text, tokens } = labelled;
      const rows = await table.rowsOf(labelled);
      for (const { context } of tokenWindows(text, tokens)) {
        const length = context.end - context.start;
        index.push(length, id);
        groups[id]!.letters += length;
        yield new Uint8Array(rows.buffer, 2 * context.start * ROW_WIDTH, 2 * length * ROW_WIDTH);
      }
    }
  }
  await writeAside(join(folder, "letters.u16"), allRows());
  await writeAside(join(folder, "index.u32"), new Uint8Array(Uint32Array.from(index).buffer));
  await writeAside(join(folder, "words.u16"), table.rows());
  await writeAside(join(folder, "words.txt"), table.text());
  const description = {
    format: EXAMPLES_FORMAT,
    to,
    sizes: [wordbook.vectors, ...FEATURE_SIZES],
    width: ROW_WIDTH,
    options: MOST_READINGS,
    readingRows: READING_ROWS,
    costStep: COST_STEP,
    groups,
  };
  // Last, so that a folder with this file is whole.
  await writeAside(join(folder, "examples.json"), JSON.stringify(description));
  return groups;
}
