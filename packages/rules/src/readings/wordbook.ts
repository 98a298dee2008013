import type { Inflections } from "./inflections.ts";
import type { Spellings, WordSpelling } from "./spelling.ts";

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
  hints?: Inflections;
}

/** Small numbers are stored as one character each, from this one on. */
const ZERO = 0x30;
const NEWLINE = 0x0a;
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
  readonly hints: Inflections;
  private readonly outputs: ReadonlyMap<number, string[]>;
  private readonly start: number;

  constructor(private readonly text: string) {
    this.start = text.indexOf("\n") + 1;
    const { outputs, inflections, hints = {} } = JSON.parse(text.slice(0, this.start)) as Header;
    this.outputs = new Map(Object.entries(outputs).map(([letter, its]) => [letter.charCodeAt(0), its]));
    this.inflections = inflections;
    this.hints = hints;
  }

  /** `letters` are in lower case, with no half-spaces. */
  find(letters: string): WordEntry | undefined {
    const { text } = this;
    const key = `${letters}\t`;
    for (let low = this.start, high = text.length; low < high; ) {
      // Lines are so short that these loops are quicker than a call of `indexOf`.
      let line = (low + high) >>> 1;
      while (text.charCodeAt(line - 1) !== NEWLINE) line--;
      let order = 0;
      for (let at = 0; order === 0 && at < key.length; at++)
        order = text.charCodeAt(line + at) - key.charCodeAt(at);
      if (order === 0) return this.parse(letters, line + key.length);
      if (order > 0) high = line;
      else for (low = line + 1; low < high && text.charCodeAt(low - 1) !== NEWLINE; ) low++;
    }
    return undefined;
  }

  private parse(letters: string, start: number): WordEntry {
    const { text } = this;
    const numberAt = (at: number): number => text.charCodeAt(at) - ZERO;
    const headEnd = text.indexOf(" ", start);
    const spellings: WordSpelling[] = [];
    // Each spelling is a space, its share, its habits, and an output for each letter.
    for (let field = headEnd; text[field] === " "; field += 3 + letters.length) {
      const outputs: string[] = [];
      for (let at = 0; at < letters.length; at++)
        outputs.push(this.outputs.get(letters.charCodeAt(at))![numberAt(field + 3 + at)]!);
      const share = Math.exp(-SHARE_STEP * numberAt(field + 1));
      spellings.push({ outputs, share, habits: numberAt(field + 2) });
    }
    return {
      wordClass: numberAt(start),
      capital: numberAt(start + 1) / CAPITAL_STEPS,
      vector: Number.parseInt(text.slice(start + 2, headEnd) || "0", 36),
      spellings,
    };
  }
}

export function formatWordbook(
  entries: ReadonlyMap<string, WordEntry>,
  inflections: Inflections,
  hints?: Inflections,
): string {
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
  return `${JSON.stringify({ outputs, inflections, hints } satisfies Header)}\n${lines.sort().join("")}`;
}
