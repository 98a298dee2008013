import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DabiraError } from "@dabira/core";
import { readLines, writeAside } from "@dabira/core/node";
import { readPairs, stemOf } from "@dabira/corpus";
import { createReader, FORMAL_MODEL, formatLexicon, type Reader } from "@dabira/formal/internal";
import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { readWordFile } from "../tagger/word-files.ts";
import { EXAMPLES_FORMAT, type Group } from "../tagger/write-examples.ts";
import { alignPair } from "./align-pair.ts";
import { breakLine } from "./break-line.ts";
import { ExampleSet } from "./example-set.ts";
import { learnLexicon } from "./learn-lexicon.ts";
import { findFormalLines, withoutOversights } from "./spoken-words.ts";
import { readTreebank } from "./treebank.ts";
import { formalSide, formalUnits, type Unit } from "./units.ts";

export interface FormalExampleOptions {
  /** Files with the columns `colloquial` and `formal`. Each is a group, named after the file. */
  pairs: readonly string[];
  /** The same, to measure on. They teach nothing. */
  dev?: readonly string[];
  /** Colloquial treebanks with formal lemmas. */
  treebank?: readonly string[];
  /** Formal text, to break and to count words in. */
  text?: readonly string[];
  /** Colloquial text, to count words in. */
  colloquial?: readonly string[];
  words?: readonly string[];
  seed?: number;
}

/** Training meets a small file's lines many times, so each is written more often, broken another way each time. */
function copiesOf(lines: readonly (readonly Unit[])[]): number {
  const tokens = lines.reduce((sum, line) => sum + line.length, 0);
  return Math.max(2, Math.min(40, Math.round(600_000 / tokens)));
}

/** The share of copies that stay formal, so that the model learns to leave such text alone. */
const FORMAL_SHARE = 0.25;

async function readText(path: string): Promise<string[]> {
  const text: string[] = [];
  for await (const lines of readLines(path)) for (const line of lines) if (line.trim()) text.push(line);
  return text;
}

async function* readAligned(path: string, reader: Reader): AsyncGenerator<Unit[]> {
  for await (const rows of readPairs(path, { columns: ["colloquial", "formal"] })) {
    for (const { colloquial = "", formal = "" } of rows) yield alignPair(colloquial, formal, reader);
  }
}

/** People leave out punctuation, and ask about a few words alone. */
function clip(line: readonly Unit[], next: () => number): readonly Unit[] {
  const draw = next();
  if (draw < 0.2) return line.filter(({ text }) => !/^[.،؛:!؟]/.test(text));
  if (draw < 0.5) return /^[.!؟]/.test(line.at(-1)?.text ?? "") ? line.slice(0, -1) : line;
  return line;
}

/**
 * Turns text, pairs and treebanks into the numbers that the formalizer's model trains on, and writes them in
 * `folder` with the model's lexicon.
 *
 * @example
 * await writeFormalExamples("runs/formalize", { pairs: ["pairs.tsv"], text: ["news.txt"] });
 */
export async function writeFormalExamples(folder: string, options: FormalExampleOptions): Promise<Group[]> {
  const { pairs, dev = [], treebank = [], text = [], colloquial = [], words = [], seed = 1 } = options;
  const random = xoroshiro128plus(seed);
  const next = () => uniformFloat32(random);
  const texts = await Promise.all(text.map(readText));
  if (texts.every((lines) => lines.length === 0)) {
    throw new DabiraError(
      "INVALID_INPUT",
      "Formal text is needed, to learn which words are formal. Give it with --text.",
    );
  }
  const lists = (await Promise.all(words.map(readWordFile))).flat();
  const spoken = (await Promise.all(colloquial.map(readText))).flat().map((line) => formalUnits(line));
  // A first lexicon, of all the text, tells which lines are fit to learn the real one from.
  const units = texts.map((lines) => lines.map((line) => formalUnits(line)));
  const sifter = createReader(learnLexicon(units.flat(), [], lists));
  const isFormal = units.map((lines) => findFormalLines(lines, sifter));
  const sifted = <Line>(all: Line[][]) =>
    all.map((lines, file) => lines.filter((_, at) => isFormal[file]![at]));
  const lexicon = learnLexicon(sifted(units).flat(), spoken, lists);
  const reader = createReader(lexicon);

  const examples = new ExampleSet(reader);
  const groups: Group[] = [];
  function openGroup(name: string, kind: Group["kind"]): (line: readonly Unit[], copies?: number) => void {
    const group: Group = { name, kind, rows: 0, dropped: 0, letters: 0 };
    const id = groups.push(group) - 1;
    return (line, copies = 0) => {
      group.rows++;
      group.letters += line.length;
      if (!line.some(({ formal }) => formal)) group.dropped++;
      if (copies === 0) examples.add(line, id, kind !== "dev");
      for (let copy = 0; copy < copies; copy++) {
        const example = clip(next() < FORMAL_SHARE ? line : breakLine(line, reader, next), next);
        examples.add(example, id, true);
        const start = Math.floor(next() * example.length);
        if (next() < 0.15) examples.add(example.slice(start, start + 1 + Math.floor(5 * next())), id, true);
      }
    };
  }

  for (const [at, file] of sifted(texts).entries()) {
    const lines = file.map((line) => formalUnits(line, reader));
    const [add, copies] = [openGroup(stemOf(text[at]!), "synthetic"), copiesOf(lines)];
    for (const line of lines) add(line, copies);
  }
  for (const [paths, read] of [
    [pairs, readAligned],
    [treebank, readTreebank],
  ] as const) {
    for (const path of paths) {
      const [add, addBroken] = [
        openGroup(stemOf(path), "pairs"),
        openGroup(`${stemOf(path)}-broken`, "synthetic"),
      ];
      const lines: Unit[][] = [];
      for await (const line of read(path, reader)) lines.push(withoutOversights(line, reader));
      const copies = copiesOf(lines);
      for (const line of lines) {
        add(line);
        addBroken(formalSide(line), copies);
      }
    }
  }
  for (const path of dev) {
    const add = openGroup("dev", "dev");
    for await (const line of readAligned(path, reader)) add(line);
  }

  const { inventory, tokens, index, shape } = examples.finish();
  const { files, format } = FORMAL_MODEL;
  await writeAside(join(folder, files.lexicon), gzipSync(formatLexicon(lexicon), { level: 9 }));
  await writeAside(join(folder, files.inventory), gzipSync(JSON.stringify(inventory), { level: 9 }));
  await writeAside(join(folder, "letters.u16"), tokens);
  await writeAside(join(folder, "index.u32"), index);
  const description = { format: EXAMPLES_FORMAT, ...shape, groups, manifest: { format } };
  // Last, so that a folder with this file is whole.
  await writeAside(join(folder, "examples.json"), JSON.stringify(description));
  return groups;
}
