import { DabiraError, type Language, type Range, ZWNJ } from "@dabira/core/internal";
import { type Gap, JOINT, JOINT_GAP, splitEnding, toGap } from "@dabira/lite/internal";
import { isLetter } from "@dabira/rules/internal";
import type { Labelled } from "../tagger/label.ts";
import { type ExampleTable, readExampleTable } from "./example-table.ts";

export interface SourceWord {
  text: string;
  marks: number[];
  /** How much it counts in all: each use, times its group's weight. */
  weight: number;
}

/** One way in which a source word was written. */
export interface Use {
  word: SourceWord;
  /** For each symbol, without the ending. Missing where the labels are in doubt. */
  outputs: string[] | undefined;
  ending: string;
  capital: boolean | undefined;
  weight: number;
}

export interface GapUse {
  gap: Gap;
  output: string | undefined;
  weight: number;
}

export interface Examples {
  to: Language;
  words: SourceWord[];
  uses: Use[];
  gaps: GapUse[];
  /** `items` are indexes into `gaps` and `uses` by turns, with a gap at each end. */
  sentences: { items: number[]; weight: number }[];
}

/** Gives equal things one index. */
class Pool<T> {
  readonly items: T[] = [];
  private readonly indexes = new Map<string, number>();

  indexOf(key: string, make: () => T): number {
    let index = this.indexes.get(key);
    if (index === undefined) {
      index = this.items.push(make()) - 1;
      this.indexes.set(key, index);
    }
    return index;
  }
}

const textOf = (symbols: readonly Labelled[]): string => symbols.map(({ symbol }) => symbol).join("");
const rowsOf = (table: ExampleTable, start: number, end: number): Labelled[] =>
  Array.from({ length: end - start }, (_, at) => table.at(start + at));

/** `JOINT` looks no further than this to each side. */
const JOINT_REACH = 8;
const JOINT_HERE = new RegExp(JOINT, "uy");

function isJoint(table: ExampleTable, row: number, { start, end }: Range): boolean {
  if (table.symbolAt(row) !== ZWNJ) return false;
  const first = Math.max(start, row - JOINT_REACH);
  JOINT_HERE.lastIndex = row - first;
  return JOINT_HERE.test(textOf(rowsOf(table, first, Math.min(end, row + JOINT_REACH))));
}

function toUse(word: SourceWord, symbols: readonly Labelled[], to: Language): Use {
  const use: Use = { word, outputs: undefined, ending: "", capital: undefined, weight: 0 };
  const outputs = symbols.map(({ label }) => label);
  if (!outputs.every((output) => output !== undefined)) return use;
  const first = outputs.findIndex(Boolean);
  if (to === "fa") {
    // A half-space at the word's start is the gap's.
    const spaced = outputs.map((output, at) =>
      at > first && symbols[at]!.flag && isLetter(output.charAt(0)) ? ZWNJ + output : output,
    );
    return { ...use, outputs: spaced };
  }
  const [own, ending] = splitEnding(word.text.at(-1)!, outputs.at(-1)!);
  return { ...use, outputs: outputs.with(-1, own), ending, capital: symbols[first]?.flag };
}

/** Reads folders that `writeExamples` wrote for one direction, as words and gaps. `mix` weighs their groups. */
export async function readExamples(
  folders: readonly string[],
  mix: Readonly<Record<string, number>>,
): Promise<Examples> {
  const tables = await Promise.all(folders.map(readExampleTable));
  const to = tables[0]?.to;
  if (!to || tables.some((table) => table.to !== to))
    throw new DabiraError(
      "INVALID_INPUT",
      "Give at least one folder of examples, all for the same direction.",
    );
  const [words, uses, gaps] = [new Pool<SourceWord>(), new Pool<Use>(), new Pool<GapUse>()];

  function useIndex(table: ExampleTable, start: number, end: number): number {
    // Each folder numbers its labels in its own way.
    return uses.indexOf(tables.indexOf(table) + table.keyOf(start, end), () => {
      const symbols = rowsOf(table, start, end);
      const [text, marks] = [textOf(symbols), symbols.map(({ mark }) => mark)];
      const word = words.indexOf(text + marks.join(""), () => ({ text, marks, weight: 0 }));
      return toUse(words.items[word]!, symbols, table.to);
    });
  }

  function gapIndex(table: ExampleTable, start: number, end: number): number {
    const last = end > start ? table.at(end - 1) : undefined;
    // Where the next word's flag is unknown, the letter before does not join, and a half-space would not show.
    const output = to === "fa" && last?.label === "" && table.at(end).flag !== false ? ZWNJ : last?.label;
    const text = end - start === 1 ? last!.symbol : textOf(rowsOf(table, start, end));
    return gaps.indexOf(`${text}\t${output}`, () => ({
      gap: text === ZWNJ ? JOINT_GAP : toGap(text),
      output,
      weight: 0,
    }));
  }

  const sentences: Examples["sentences"] = [];
  for (const table of tables) {
    for (const example of table.examples) {
      if (example.group.kind === "dev") continue;
      const weight = mix[example.group.name] ?? 1;
      const items: number[] = [];
      for (let isWord = false, start = example.start; !isWord || start < example.end; isWord = !isWord) {
        let end = start;
        while (end < example.end && (table.isInWord(end) && !isJoint(table, end, example)) === isWord) end++;
        const item = (isWord ? useIndex : gapIndex)(table, start, end);
        (isWord ? uses : gaps).items[item]!.weight += weight;
        if (isWord) uses.items[item]!.word.weight += weight;
        items.push(item);
        start = end;
      }
      sentences.push({ items, weight });
    }
  }
  return { to, words: words.items, uses: uses.items, gaps: gaps.items, sentences };
}
