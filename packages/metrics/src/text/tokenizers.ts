import { isWhiteSpace } from "./white-space.ts";
import type { Tokenizer } from "./words.ts";

const LETTER = 1;
const DIGIT = 2;
const SPACE = 3;
/** Always a token of its own. */
const SYMBOL = 4;
/** A token of its own, except inside a number. */
const PUNCTUATION = 5;
/** A token of its own after a digit. */
const DASH = 6;

/**
 * One pass that gives the tokens of mteval's chain of substitutions. `edge` is what the ends of the text
 * count as: 13a pads the text with spaces, while intl leaves a mark between an end and a digit attached.
 */
function scanner(classify: (character: string) => number, edge: number): Tokenizer {
  const known = new Uint8Array(0x110000);
  const learn = (point: number): number => {
    known[point] = isWhiteSpace(point) ? SPACE : classify(String.fromCodePoint(point));
    return known[point]!;
  };
  return (text, spans, offset) => {
    const { length } = text;
    let start = 0;
    let previous = edge;
    // mteval's matches cannot overlap, so a mark that was split off for what precedes it hides from the next.
    let splitAt = -1;
    for (let i = 0, end = 0; i < length; i = end) {
      const point = text.codePointAt(i)!;
      const kind = known[point] || learn(point);
      const afterDigit = previous === DIGIT;
      previous = kind;
      end = i + (point > 0xffff ? 2 : 1);
      if (kind <= DIGIT || (kind === DASH && !afterDigit)) continue;
      if (kind === PUNCTUATION) {
        if (!afterDigit && splitAt !== i) splitAt = end;
        else if (end === length ? edge === DIGIT : isDigitAt(text, end)) continue;
      }
      if (i > start) {
        spans[offset++] = start;
        spans[offset++] = i;
      }
      if (kind !== SPACE) {
        spans[offset++] = i;
        spans[offset++] = end;
      }
      start = end;
    }
    if (length > start) {
      spans[offset++] = start;
      spans[offset++] = length;
    }
    return offset;
  };

  function isDigitAt(text: string, index: number): boolean {
    const point = text.codePointAt(index)!;
    return (known[point] || learn(point)) === DIGIT;
  }
}

function classify13a(character: string): number {
  if (character === "-") return DASH;
  if (character === "." || character === ",") return PUNCTUATION;
  if (character >= "0" && character <= "9") return DIGIT;
  return character !== "'" && isAsciiPunctuation(character.charCodeAt(0)) ? SYMBOL : LETTER;
}

function classifyIntl(character: string): number {
  if (/\p{N}/u.test(character)) return DIGIT;
  if (/\p{P}/u.test(character)) return PUNCTUATION;
  return /\p{S}/u.test(character) ? SYMBOL : LETTER;
}

function isAsciiPunctuation(unit: number): boolean {
  if (unit < 0x21 || unit > 0x7e) return false;
  return unit < 0x30 || (unit > 0x39 && unit < 0x41) || (unit > 0x5a && unit < 0x61) || unit > 0x7a;
}

export type TokenizerName = "13a" | "intl" | "char" | "none";

const made: Partial<Record<TokenizerName, Tokenizer>> = {};

/** One of sacreBLEU's tokenizers. `none` splits at white space alone. */
export function tokenizerNamed(name: TokenizerName): Tokenizer {
  made[name] ??=
    name === "13a"
      ? scanner(classify13a, SPACE)
      : name === "intl"
        ? scanner(classifyIntl, DIGIT)
        : scanner(() => (name === "char" ? SYMBOL : LETTER), SPACE);
  return made[name];
}

/** chrF++'s words: at most one mark, ASCII only, is split from a word, and from its end by preference. */
export const chrfTokenizer: Tokenizer = (text, spans, offset) => {
  let start = 0;
  for (let i = 0; i <= text.length; i++) {
    if (i < text.length && !isWhiteSpace(text.charCodeAt(i))) continue;
    if (i > start) {
      let cut = start;
      if (isAsciiPunctuation(text.charCodeAt(i - 1))) cut = i - 1;
      else if (isAsciiPunctuation(text.charCodeAt(start))) cut = start + 1;
      if (cut > start) {
        spans[offset++] = start;
        spans[offset++] = cut;
      }
      spans[offset++] = cut;
      spans[offset++] = i;
    }
    start = i + 1;
  }
  return offset;
};

/** Undoes the four XML escapes that mteval and tercom know, in their order: `&amp;lt;` ends as `<`. */
export function unescapeXml(text: string): string {
  if (!text.includes("&")) return text;
  return text
    .replaceAll("&quot;", '"')
    .replaceAll("&amp;", "&")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">");
}
