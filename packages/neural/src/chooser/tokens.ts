import { type Range, ZWNJ } from "@dabira/core/internal";
import { isContext, isLetter, WHITE_SPACE } from "@dabira/rules/internal";
import { windowsOf } from "../tagging/windows.ts";

/** What a chooser reads in one step: a word, or a mark such as a comma or a number. Its range counts symbols. */
export interface Token extends Range {
  isWord: boolean;
  /** The symbol after it, if that is a gap which the other script may write another way. */
  gap: string;
}

/** How a gap can be written. The chooser has a column for each. */
export const GAP_OUTPUTS: readonly string[] = [" ", "", "-", ZWNJ];

/** A longer word is read in parts, so that a text with no spaces takes linear time. */
export const LONGEST_WORD = 48;

export function tokensOf(symbols: string): Token[] {
  const tokens: Token[] = [];
  for (let start = 0; start < symbols.length; ) {
    const symbol = symbols[start]!;
    const isWord = isLetter(symbol);
    let end = start + 1;
    while (isWord && end - start < LONGEST_WORD) {
      if (isLetter(symbols.charAt(end))) end++;
      else if (symbols[end] === ZWNJ) end += 2;
      else break;
    }
    if (isWord || (isContext(symbol) && symbol !== WHITE_SPACE)) tokens.push({ start, end, isWord, gap: "" });
    else if (symbol !== WHITE_SPACE) tokens.at(-1)!.gap = symbol;
    start = end;
  }
  return tokens;
}

/** The windows of `windowsOf`, counted in tokens. A token belongs where it starts. */
export function* tokenWindows(
  symbols: string,
  tokens: readonly Token[],
): Generator<Range & { context: Range }> {
  const firstFrom = (symbol: number, near: number): number => {
    let at = near;
    while (at > 0 && tokens[at - 1]!.start >= symbol) at--;
    while (at < tokens.length && tokens[at]!.start < symbol) at++;
    return at;
  };
  let start = 0;
  for (const { end: last, context } of windowsOf(symbols)) {
    const end = firstFrom(last, start);
    if (end > start) {
      yield {
        start,
        end,
        context: { start: firstFrom(context.start, start), end: firstFrom(context.end, end) },
      };
    }
    start = end;
  }
}
