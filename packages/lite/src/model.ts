import { DabiraError, type Language, parseTable } from "@dabira/core/internal";
import type { Scorer } from "./scorer.ts";
import { unpack } from "./tables.ts";
import { Wordbook } from "./wordbook.ts";

/** Format 2 added sparse tables, the wordbook and the sorter. */
const FORMATS = [1, 2];

/** The outputs that a letter can have, and the column of each. */
export interface Answers {
  outputs: string[];
  columns: number[];
}

/** What can be written for each source symbol. */
export interface Repertoire {
  to: Language;
  /** For a letter, or a half-space inside a word. */
  letters: Record<string, Answers>;
  /** What a final ی adds to its own output. See `splitEnding`. */
  yehEndings: string[];
  /** For a space or hyphen between words, and for a `JOINT`. */
  gaps: Record<string, string[]>;
}

export interface Tables<T> {
  /** Shortlists a letter's outputs by its two neighbours. */
  sifter: T;
  /** Chooses among them by the whole word. */
  speller: T;
  /** Gives a Farsi word its role, by which the chooser knows some grammar. Only a model to Tajik can have one. */
  sorter?: T;
  /** Decides what depends on the words around. */
  chooser: T;
}

export interface LiteModel extends Repertoire, Tables<Scorer> {
  wordbook?: Wordbook;
}

/** The text of each part that was learned so far. */
export type Learned = Partial<Tables<string> & { wordbook: string }>;

/** JSON in ASCII. A model with no other character takes half the memory, and less time to load. */
export const toAscii = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[^ -~]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

export function formatLiteModel(repertoire: Repertoire, learned: Learned): string {
  const rows = Object.entries({ format: FORMATS.at(-1), repertoire: toAscii(repertoire), ...learned });
  return `# Written by training/lite.sh.\n${rows.map((row) => `${row.join("\t")}\n`).join("")}`;
}

export function parseLiteModel(text: string): LiteModel {
  const rows = Object.fromEntries(parseTable(text)) as Record<string, string>;
  if (!FORMATS.includes(Number(rows.format)))
    throw new DabiraError("MODEL_CORRUPT", `A lite model must be of format 1 or 2, not ${rows.format}.`);
  return {
    ...JSON.parse(rows.repertoire!),
    sifter: unpack(rows.sifter),
    speller: unpack(rows.speller),
    wordbook: rows.wordbook ? new Wordbook(rows.wordbook) : undefined,
    sorter: rows.sorter ? unpack(rows.sorter) : undefined,
    chooser: unpack(rows.chooser),
  };
}
