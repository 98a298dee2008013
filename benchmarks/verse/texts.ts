// The poems and the prose that verse is learned from and measured on.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

export interface Poem {
  /** Its address at Ganjoor, such as /hafez/ghazal/sh1. */
  path: string;
  /** Ganjoor's feet for its metre. */
  feet: string;
  lines: string[];
  /** Whether it is kept out of training: every twentieth poem, and all of Rumi's Masnavi. */
  isHeldOut: boolean;
}

const linesOf = (data: string, name: string): string[] =>
  gunzipSync(readFileSync(join(data, "text", name)))
    .toString()
    .trimEnd()
    .split("\n");

/** The poems whose metre Ganjoor gives. */
export function readPoems(data: string): Poem[] {
  const rowsOf = (name: string) =>
    linesOf(data, name)
      .slice(1)
      .map((row) => row.split("\t") as [string, string]);
  const texts = new Map<string, string[]>();
  for (const [path, line] of rowsOf("fa-poetry.tsv.gz")) {
    if (!texts.has(path)) texts.set(path, []);
    texts.get(path)!.push(line);
  }
  return rowsOf("fa-poetry-metres.tsv.gz").map(([path, metre], at) => ({
    path,
    feet: metre.split(" (")[0]!,
    lines: texts.get(path) ?? [],
    isHeldOut: at % 20 === 0 || path.startsWith("/moulavi/masnavi/"),
  }));
}

/** The paragraphs of prose in Saadi's Gulistan. Those with Arabic in them are left out. */
export const readClassicalProse = (data: string): string[] =>
  linesOf(data, "fa-poetry.tsv.gz")
    .filter((row) => row.startsWith("/saadi/golestan/"))
    .map((row) => row.split("\t")[1]!)
    .filter((line) => line.length > 150 && !/(?:^| )[اأ]\p{M}?ل/u.test(line));

/** Every other line of a text of Farsi prose: one half to learn from, and one to measure on. */
export const readSentences = (data: string, name: string, part: "train" | "held out"): string[] =>
  linesOf(data, `fa-${name}.txt.gz`).filter((_, at) => at % 2 === (part === "train" ? 1 : 0));

export const wrap = (text: string, width: number): string[] =>
  text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)`, "g")) ?? [];
