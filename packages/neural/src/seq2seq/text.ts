import { FARSI_MARKS, type Language, LETTERS, type Range, ZWNJ } from "@dabira/core/internal";

export const [START, END, UNKNOWN] = [0, 1, 2];
const FIRST_SYMBOL = 3;

const WORD = {
  tg: `[${LETTERS.tg}]+(?:-[${LETTERS.tg}]+)*`,
  fa: `[${LETTERS.fa}](?:${ZWNJ}?[${LETTERS.fa}${FARSI_MARKS}])*`,
};
const WORDS = { tg: new RegExp(WORD.tg, "g"), fa: new RegExp(WORD.fa, "g") };

/** Words that only single spaces part, in lower case. */
export interface Phrase extends Range {
  text: string;
}

/**
 * What an encoder-decoder reads of a segment. It could drop or move anything else, so the rest goes around it.
 *
 * @example
 * phrasesOf("Салом, эй дӯст!", "tg").map(({ text }) => text); // ["салом", "эй дӯст"]
 */
export function phrasesOf(segment: string, language: Language, maxLength = Infinity): Phrase[] {
  const ranges: Range[] = [];
  for (const { 0: word, index } of segment.matchAll(WORDS[language])) {
    const [last, end] = [ranges.at(-1), index + word.length];
    if (last?.end === index - 1 && segment[last.end] === " " && end - last.start <= maxLength) last.end = end;
    else {
      for (let start = index; start < end; start += maxLength) {
        ranges.push({ start, end: Math.min(end, start + maxLength) });
      }
    }
  }
  return ranges.map((range) => ({ ...range, text: segment.slice(range.start, range.end).toLowerCase() }));
}

/**
 * A phrase with ParsTranslit's markers, a character for each token.
 *
 * @example
 * withMarkers("ба ном"); // "@ба@_@ном@"
 */
export const withMarkers = (phrase: string): string => `@${phrase.replaceAll(" ", "@_@")}@`;

export const withoutMarkers = (text: string): string => text.replaceAll("@", "").replaceAll("_", " ");

/**
 * Numbers the characters of one side of a model.
 *
 * @example
 * new Vocabulary("аб").encode("бав"); // [4, 3, 2, 1]: the last two are "unknown" and "end"
 */
export class Vocabulary {
  readonly size: number;
  private readonly ids: Map<string, number>;

  constructor(readonly symbols: string) {
    this.ids = new Map(Array.from(symbols, (symbol, at) => [symbol, FIRST_SYMBOL + at]));
    this.size = FIRST_SYMBOL + symbols.length;
  }

  encode(text: string): number[] {
    return [...Array.from(text, (symbol) => this.ids.get(symbol) ?? UNKNOWN), END];
  }

  decode(tokens: readonly number[]): string {
    return tokens.map((token) => this.symbols[token - FIRST_SYMBOL] ?? "").join("");
  }
}
