import type { Inflections } from "./inflections.ts";
import type { Spellings } from "./spelling.ts";

/** What a model knows of one source word. */
export interface WordEntry extends Spellings {
  /** Its row among the chooser's word vectors, or 0. */
  vector: number;
  /** Its part of speech in the word lists, or 0. */
  wordClass: number;
}

interface Header {
  /** For each letter, its outputs, commonest first. */
  outputs: Record<string, string[]>;
  inflections: Inflections;
}

/** Small numbers are stored as one character each, from this one on. */
const ZERO = 0x30;
/** Shares are stored as their logarithm, in steps of this size. */
const SHARE_STEP = 0.5;
const CAPITAL_STEPS = 8;

const toChar = (number: number): string => String.fromCharCode(ZERO + Math.round(number));

/**
 * A model's words and their spellings. The text is a line of JSON, then a line for each word, in order, so that
 * a word is found by halving and nothing need be parsed at the start.
 */
export class Wordbook {
  readonly inflections: Inflections;
  private readonly outputs: Header["outputs"];
  private readonly start: number;

  constructor(private readonly text: string) {
    this.start = text.indexOf("\n") + 1;
    ({ outputs: this.outputs, inflections: this.inflections } = JSON.parse(
      text.slice(0, this.start),
    ) as Header);
  }

  /** `letters` are in lower case, with no half-spaces. */
  find(letters: string): WordEntry | undefined {
    const { text } = this;
    const key = `${letters}\t`;
    for (let low = this.start, high = text.length; low < high; ) {
      const line = text.lastIndexOf("\n", ((low + high) >>> 1) - 1) + 1;
      let order = 0;
      for (let at = 0; order === 0 && at < key.length; at++)
        order = text.charCodeAt(line + at) - key.charCodeAt(at);
      if (order === 0) return this.parse(letters, line + key.length);
      if (order > 0) high = line;
      else low = text.indexOf("\n", line) + 1 || high;
    }
    return undefined;
  }

  private parse(letters: string, start: number): WordEntry {
    const [head, ...rest] = this.text.slice(start, this.text.indexOf("\n", start)).split(" ");
    const numberAt = (field: string, at: number): number => field.charCodeAt(at) - ZERO;
    return {
      wordClass: numberAt(head!, 0),
      capital: numberAt(head!, 1) / CAPITAL_STEPS,
      vector: Number.parseInt(head!.slice(2) || "0", 36),
      spellings: rest.map((field) => ({
        share: Math.exp(-SHARE_STEP * numberAt(field, 0)),
        habits: numberAt(field, 1),
        outputs: Array.from(letters, (letter, at) => this.outputs[letter]![numberAt(field, at + 2)]!),
      })),
    };
  }
}

export function formatWordbook(entries: ReadonlyMap<string, WordEntry>, inflections: Inflections): string {
  const counts: Record<string, Map<string, number>> = {};
  for (const [letters, { spellings }] of entries) {
    for (const { outputs } of spellings) {
      outputs.forEach((output, at) => {
        counts[letters[at]!] ??= new Map();
        const its = counts[letters[at]!]!;
        its.set(output, (its.get(output) ?? 0) + 1);
      });
    }
  }
  const outputs = Object.fromEntries(
    Object.entries(counts).map(([letter, its]) => [
      letter,
      [...its.keys()].sort((a, b) => its.get(b)! - its.get(a)!),
    ]),
  );
  const lines = [...entries].map(([letters, { wordClass, capital, vector, spellings }]) => {
    const fields = spellings.map(
      (spelling) =>
        toChar(Math.max(0, -Math.log(spelling.share)) / SHARE_STEP) +
        toChar(spelling.habits) +
        spelling.outputs.map((output, at) => toChar(outputs[letters[at]!]!.indexOf(output))).join(""),
    );
    const head = toChar(wordClass) + toChar(capital * CAPITAL_STEPS) + (vector ? vector.toString(36) : "");
    return `${letters}\t${head} ${fields.join(" ")}\n`;
  });
  return `${JSON.stringify({ outputs, inflections } satisfies Header)}\n${lines.sort().join("")}`;
}
