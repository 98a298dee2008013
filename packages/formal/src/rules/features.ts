import { LEANINGS } from "./lexicon.ts";
import { type FormalReading, KEEP, type Reader, type Readings } from "./readings.ts";
import { keyOf } from "./spelling.ts";
import type { Token } from "./tokens.ts";

export const FORMAL_MODEL = {
  name: "formalize",
  format: 1,
  files: { network: "network.onnx", lexicon: "lexicon.bin", inventory: "inventory.bin" },
} as const;

/** What the network reads for each token, after a first column that only training uses. */
export const FEATURES = [
  { name: "ending", width: 16 },
  { name: "word", width: 40, isLexical: true },
  { name: "stem", width: 40, isLexical: true },
  { name: "form", width: 20 },
  { name: "rarity", width: 12 },
  { name: "first rival", width: 32 },
  { name: "first rival's form", width: 16 },
  { name: "second rival", width: 16 },
  { name: "third rival", width: 8 },
] as const;

/** The values that the network knows, for its labels and for each feature. Any other value is number 0. */
export interface Inventory {
  labels: string[];
  values: string[][];
}

/** A reading's word class and suffixes, or its tense and person. */
function formOf(reading: FormalReading | undefined, reader: Reader): string {
  if (!reading) return "none";
  const { verb, stem, isKnown, suffixes } = reading;
  if (verb) return `${verb.prefix} ${verb.stem.tense} ${verb.ending.person}`;
  const wordClass = isKnown ? reader.lexicon.words.get(keyOf(stem))?.wordClass : "?";
  return `${wordClass ?? ""} ${suffixes.findLast(({ slot }) => slot !== "clitic")?.name ?? ""}`;
}

/** A reading that edits the word: its label, and how its cost compares with leaving the word alone. */
function rivalOf(reading: FormalReading | undefined, { kept }: Readings): string {
  if (!reading) return "none";
  const margin = kept ? Math.max(-4, Math.min(5, Math.round((kept.cost - reading.cost) / 3))) : "only";
  return `${reading.label} ${margin}${reading.isKnown ? "" : "?"}`;
}

/** A token's value for each of `FEATURES`. */
export function describeToken({ text, isWord }: Pick<Token, "text" | "isWord">, reader: Reader): string[] {
  if (!isWord) {
    const mark = /\p{Nd}/u.test(text) ? "0" : /\p{L}/u.test(text) ? "a" : text.slice(0, 2);
    return FEATURES.map(({ name }) => (name.includes("rival") ? "none" : mark));
  }
  const readings = reader.read(text);
  const { options, kept, entry } = readings;
  const [first, second, third] = options.filter(({ label }) => label !== KEEP);
  const key = keyOf(text);
  return [
    text.slice(-2),
    key,
    keyOf(options[0]!.stem),
    formOf(kept, reader),
    entry ? String(Math.floor(entry.cost / 2) * LEANINGS + entry.leaning) : `new ${Math.min(9, key.length)}`,
    rivalOf(first, readings),
    formOf(first, reader),
    rivalOf(second, readings),
    rivalOf(third, readings),
  ];
}

export interface Encoder {
  /** A token's number in each feature. */
  encode(token: Pick<Token, "text" | "isWord">): number[];
  /** The network's column for a label. */
  columnOf(label: string): number;
}

const numbered = (values: readonly string[]) => new Map(values.map((value, at) => [value, at + 1]));

export function createEncoder(inventory: Inventory, reader: Reader): Encoder {
  const columns = numbered(inventory.labels);
  const numbers = inventory.values.map(numbered);
  const encode: Encoder["encode"] = (token) =>
    describeToken(token, reader).map((value, at) => numbers[at]!.get(value) ?? 0);
  const encoded = new WeakMap<Readings, number[]>();
  return {
    encode(token) {
      if (!token.isWord) return encode(token);
      const readings = reader.read(token.text);
      if (!encoded.has(readings)) encoded.set(readings, encode(token));
      return encoded.get(readings)!;
    },
    columnOf: (label) => columns.get(label) ?? 0,
  };
}

/** The network reads at most this many tokens at once. */
const LONGEST_RUN = 120;

/** Cuts a line's tokens into runs for the network, at the end of a sentence where it can. */
export function* runsOf<T extends { text: string }>(tokens: readonly T[]): Generator<T[]> {
  for (let start = 0; start < tokens.length; ) {
    let run = tokens.slice(start, start + LONGEST_RUN);
    if (start + LONGEST_RUN < tokens.length) {
      const stop = run.findLastIndex(({ text }) => /^[.!?؟…؛]/.test(text));
      if (stop > LONGEST_RUN / 4) run = run.slice(0, stop + 1);
    }
    yield run;
    start += run.length;
  }
}
