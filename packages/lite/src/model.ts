import { DabiraError, type Language, parseTable } from "@dabira/core/internal";
import { Scorer } from "./scorer.ts";

const FORMAT = 1;
/** A weight is one character, from ( to [, so that a string holds it with no escape. */
const ZERO = 65;
export const STEP = 0.25;
export const LARGEST_WEIGHT = 25 * STEP;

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
  /** For a space or hyphen between words. */
  gaps: Record<string, string[]>;
}

export interface Tables<T> {
  /** Shortlists a letter's outputs by its two neighbours. */
  sifter: T;
  /** Chooses among them by the whole word. */
  speller: T;
  /** Decides what depends on the words around. */
  chooser: T;
}

export interface LiteModel extends Repertoire, Tables<Scorer> {}

export const pack = (weights: Float32Array): string =>
  new TextDecoder().decode(Uint8Array.from(weights, (weight) => ZERO + Math.round(weight / STEP)));

export const unpack = (text = ""): Scorer => new Scorer(new TextEncoder().encode(text), ZERO, STEP);

/** JSON in ASCII. A model with no other character takes half the memory, and less time to load. */
export const toAscii = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[^ -~]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

export function formatLiteModel(repertoire: Repertoire, tables: Partial<Tables<Float32Array>>): string {
  const weights = Object.entries(tables).map(([name, table]) => `${name}\t${pack(table)}`);
  const lines = [`format\t${FORMAT}`, `repertoire\t${toAscii(repertoire)}`, ...weights];
  return `# Written by training/lite.sh.\n${lines.join("\n")}\n`;
}

export function parseLiteModel(text: string): LiteModel {
  const rows = Object.fromEntries(parseTable(text)) as Record<string, string>;
  if (Number(rows.format) !== FORMAT)
    throw new DabiraError("MODEL_CORRUPT", `A lite model must be of format ${FORMAT}, not ${rows.format}.`);
  return {
    ...JSON.parse(rows.repertoire!),
    sifter: unpack(rows.sifter),
    speller: unpack(rows.speller),
    chooser: unpack(rows.chooser),
  };
}
