import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Language, otherLanguage, ZWNJ } from "@dabira/core/internal";
import { FEATURE_COUNT, type Manifest } from "@dabira/neural/internal";
import { isLetter, symbolSet } from "@dabira/rules/internal";
import { COLUMNS, UNKNOWN } from "../tagger/example-store.ts";
import type { Labelled } from "../tagger/label.ts";
import type { Group } from "../tagger/write-examples.ts";

/** The labelled symbols in a folder that `writeExamples` wrote. A row is one symbol. */
export interface ExampleTable {
  to: Language;
  /** The rows of each example. */
  examples: { start: number; end: number; group: Group }[];
  symbolAt(row: number): string;
  isInWord(row: number): boolean;
  at(row: number): Labelled;
  /** A text that is the same for rows that are. */
  keyOf(start: number, end: number): string;
}

export async function readExampleTable(folder: string): Promise<ExampleTable> {
  const read = (name: string): Promise<Buffer> => readFile(join(folder, name));
  const [description, letters, index] = await Promise.all([
    read("examples.json"),
    read("letters.u16"),
    read("index.u32"),
  ]);
  const { groups, manifest }: { groups: Group[]; manifest: Manifest } = JSON.parse(description.toString());
  const cell = (row: number, column: number): number => letters.readUInt16LE(2 * (row * COLUMNS + column));
  const symbols = [...symbolSet(otherLanguage(manifest.to))];
  const inWord = symbols.map((symbol) => isLetter(symbol) || symbol === ZWNJ);
  const labels = symbols.map(
    (symbol) =>
      new Map(Object.entries(manifest.labels[symbol] ?? {}).map(([label, column]) => [column, label])),
  );
  const examples: ExampleTable["examples"] = [];
  for (let at = 0; at < index.length; at += 8) {
    const start = examples.at(-1)?.end ?? 0;
    examples.push({ start, end: start + index.readUInt32LE(at), group: groups[index.readUInt32LE(at + 4)]! });
  }
  return {
    to: manifest.to,
    examples,
    symbolAt: (row) => symbols[cell(row, 0)]!,
    isInWord: (row) => inWord[cell(row, 0)]!,
    at(row) {
      const [id, flag] = [cell(row, 0), cell(row, FEATURE_COUNT + 1)];
      const label = labels[id]!.get(cell(row, FEATURE_COUNT));
      return {
        symbol: symbols[id]!,
        mark: cell(row, 1),
        label,
        flag: flag === UNKNOWN ? undefined : flag === 1,
      };
    },
    keyOf: (start, end) => letters.toString("latin1", 2 * start * COLUMNS, 2 * end * COLUMNS),
  };
}
