import { type Language, ZWNJ } from "@dabira/core/internal";
import { applyFlags, type Token, tokensOf, toLetters } from "@dabira/neural/internal";
import { isLetter, Mark, showsEzafe, splitEzafe } from "@dabira/rules/internal";
import type { Labelled } from "../tagger/label.ts";

/** What a chooser should answer for a token. What is missing teaches nothing. */
export interface TokenLabel {
  /** The word as the other side has it, and its spelling apart from the sentence. */
  written?: string;
  outputs?: string[];
  hasEzafe?: boolean;
  /** Whether its half-spaces are known. */
  isPlaced?: boolean;
  hasCapital?: boolean;
  gap?: string;
  hasComma?: boolean;
}

export interface LabelledText {
  text: string;
  marks: number[];
  tokens: Token[];
  labels: TokenLabel[];
}

/** A space or hyphen at a word's edge, or two in a row, comes from a slip of the aligner. */
const MISALIGNED = /^$|^[ -]|[ -]$|[ -]{2}/;

function gapOf(symbols: readonly Labelled[], { end, gap }: Token, to: Language): string | undefined {
  const label = gap ? symbols[end]!.label : undefined;
  return to === "fa" && label === "" && symbols[end + 1]!.flag !== false ? ZWNJ : label;
}

/** Gathers the labels of letters into those of words and gaps. */
export function labelWords(symbols: readonly Labelled[], to: Language): LabelledText {
  const text = symbols.map((entry) => entry.symbol).join("");
  const tokens = tokensOf(text);
  const labels = tokens.map((token): TokenLabel => {
    const gap = gapOf(symbols, token, to);
    const own = symbols.slice(token.start, token.end);
    const written = own.map((entry) => entry.label).join("");
    const hasComma = token.gap ? symbols[token.end]!.hasComma : undefined;
    if (!token.isWord || own.some((entry) => entry.label === undefined) || MISALIGNED.test(written))
      return { gap, hasComma };
    const typed = text.slice(token.start, token.end);
    const flags = own.map((entry, at) => at > 0 && entry.flag === true);
    const outputs = toLetters(
      typed,
      applyFlags(
        own.map((entry) => entry.label!),
        flags,
        to,
      ),
    );
    if (to === "fa")
      return { written, outputs, gap, isPlaced: own.slice(1).some(({ flag }) => flag !== undefined) };
    const isJoined = gap === "" || (!token.gap && isLetter(text.charAt(token.end)));
    const hasCapital = own.find((entry) => entry.label)!.flag;
    return {
      written,
      ...splitEzafe(typed.replaceAll(ZWNJ, ""), outputs, isJoined),
      isPlaced: true,
      hasCapital,
      gap,
      hasComma,
    };
  });
  return { text, marks: symbols.map((entry) => entry.mark), tokens, labels };
}

/** Takes the vowel marks off a text, and labels the ezafes that they showed. */
export function labelKasras({ text, marks, tokens }: LabelledText): LabelledText {
  const labels = tokens.map(({ start, end, isWord }): TokenLabel => {
    const word = { text: text.slice(start, end), marks: marks.slice(start, end) };
    const hasEzafe = showsEzafe(word);
    // A final ی often stands for the ezafe by itself, so editors leave it unmarked.
    return isWord && (hasEzafe || !word.text.endsWith("ی")) ? { hasEzafe } : {};
  });
  return { text, marks: marks.map(() => Mark.none), tokens, labels };
}
