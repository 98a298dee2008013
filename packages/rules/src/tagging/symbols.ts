import { ALPHABET, FARSI_MARKS, FOREIGN, type Language, LITERAL, ZWNJ } from "@dabira/core/internal";

/**
 * What a tagger reads: one symbol for each letter, with the gaps between words reduced to a few kinds.
 * Letters and open gaps get a label. The other symbols are context only, and their text is copied.
 */
export interface Symbols {
  text: string;
  /** The `Mark` on each symbol. */
  marks: number[];
  /** Where each symbol starts in the segment, and the segment's end. */
  starts: number[];
}

/** Symbols without their places in a segment. */
export type Spelt = Omit<Symbols, "starts">;

export const Mark = {
  none: 0,
  capital: 1,
  fatha: 2,
  kasra: 3,
  damma: 4,
  sukun: 5,
  tanwin: 6,
  hamza: 7,
  shadda: 8,
} as const;
export const MARK_COUNT = Object.keys(Mark).length;

/** A space or hyphen between a letter and what is not one, as in «کتاب» را and «китоб»-ро. */
export const LOOSE_GAP = "_";
/** The gaps that the other script may close or write another way. */
const OPEN_GAPS = ` -${ZWNJ}${LOOSE_GAP}`;

/** White space that is not an open gap. */
export const WHITE_SPACE = "·";

const CONTEXT_KINDS: [symbol: string, members: RegExp][] = [
  [WHITE_SPACE, /\s/],
  [".", /[.!…۔]/],
  ["?", /[?؟]/],
  [",", /[,،]/],
  [":", /[:;؛]/],
  ["(", /[([«“„]/],
  [")", /[)\]»”]/],
  ['"', /["']/],
  ["–", /[-–—]/],
  ["0", /\p{Nd}/u],
  ["x", new RegExp(FOREIGN)],
  ["@", new RegExp(LITERAL)],
  ["*", /./s],
];
export const CONTEXT_SYMBOLS = CONTEXT_KINDS.map(([symbol]) => symbol).join("");

/** Every symbol, in the order of its id. Changing it changes the model format. */
export function symbolSet(from: Language): string {
  return ALPHABET[from] + OPEN_GAPS + CONTEXT_SYMBOLS;
}

export function isContext(symbol: string): boolean {
  return CONTEXT_SYMBOLS.includes(symbol);
}

/** It reads a code, since taking one letter out of a string makes a new string. */
export function isLetterAt(text: string, index: number): boolean {
  const code = index >= 0 && index < text.length ? text.charCodeAt(index) : 0;
  return code >= 0x400 && code < 0x700;
}

export const isLetter = (symbol: string): boolean => isLetterAt(symbol, 0);

const SPACES = " \u00a0\u2009\u202f";
const ANY_MARK = new RegExp(`[${FARSI_MARKS}]`);
const MARKS: Record<string, number> = {
  "\u064b": Mark.tanwin,
  "\u064e": Mark.fatha,
  "\u064f": Mark.damma,
  "\u0650": Mark.kasra,
  "\u0651": Mark.shadda,
  "\u0652": Mark.sukun,
  "\u0654": Mark.hamza,
};

const letterMap = (from: Language): Map<string, string> =>
  new Map(
    [...ALPHABET[from]].flatMap((letter) => [letter, letter.toUpperCase()].map((form) => [form, letter])),
  );
const LETTER_OF = { fa: letterMap("fa"), tg: letterMap("tg") };

const contextSymbols = new Map<string, string>();

function gapSymbol(char: string, previous: string, nextIsLetter: boolean, from: Language): string {
  if (nextIsLetter && isLetter(previous) && char === (from === "fa" ? ZWNJ : "-")) return char;
  const loose =
    from === "fa" ? char === " " && ')"0x'.includes(previous) : char === "-" && ')("0x@'.includes(previous);
  if (nextIsLetter && loose) return LOOSE_GAP;
  let symbol = contextSymbols.get(char);
  if (!symbol) {
    symbol = CONTEXT_KINDS.find(([, members]) => members.test(char))![0];
    contextSymbols.set(char, symbol);
  }
  return symbol;
}

/** Reads a segment, as `toSegment` gives it. */
export function toSymbols(segment: string, from: Language): Symbols {
  const letters = LETTER_OF[from];
  const symbols: string[] = [];
  const marks: number[] = [];
  const starts: number[] = [];
  let previous = "^";
  for (let index = 0; index < segment.length; index++) {
    const start = index;
    const char = segment[index]!;
    let symbol = letters.get(char);
    let mark: number = Mark.none;
    if (symbol) {
      // A word in capitals reads as one with a first capital.
      if (symbol !== char && !isLetter(previous)) mark = Mark.capital;
      // Tanwin belongs on the alef, but is often typed before it.
      if (symbol === "ا" && marks.at(-1) === Mark.tanwin)
        [marks[marks.length - 1], mark] = [Mark.none, Mark.tanwin];
    } else if (isLetter(previous) && ANY_MARK.test(char)) {
      // A vowel says more than the shadda that it shares a letter with.
      if (marks.at(-1) === Mark.none || marks.at(-1) === Mark.shadda)
        marks[marks.length - 1] = MARKS[char] ?? Mark.none;
      continue;
    } else if (isLetter(previous) && SPACES.includes(char)) {
      // Several spaces, or a no-break one, part two words as one space does.
      let end = index + 1;
      while (end < segment.length && SPACES.includes(segment[end]!)) end++;
      symbol = letters.has(segment.charAt(end)) ? " " : WHITE_SPACE;
      index = end - 1;
    } else {
      symbol = gapSymbol(char, previous, letters.has(segment.charAt(index + 1)), from);
      if (symbol === previous) continue;
    }
    symbols.push(symbol);
    marks.push(mark);
    starts.push(start);
    previous = symbol;
  }
  starts.push(segment.length);
  return { text: symbols.join(""), marks, starts };
}
