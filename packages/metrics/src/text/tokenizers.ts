import { isWhiteSpace } from "./white-space.ts";
import { ALONE, CUT_AFTER, CUT_BEFORE, JOINED, SKIPPED, type Tokenizer } from "./words.ts";

// The kinds of character. From PUNCTUATION on, the neighbours decide whether it is a token of its own.
const LETTER = 1;
const DIGIT = 2;
const SPACE = 3;
/** Always a token of its own. */
const SYMBOL = 4;
/** A token of its own, except inside a number. */
const PUNCTUATION = 5;
/** A token of its own after a digit. */
const DASH = 6;
/** A token of its own at the edge of a word. */
const EDGE_MARK = 7;

const isPairAt = (text: string, index: number): boolean => index >= 0 && text.codePointAt(index)! > 0xffff;

/**
 * Gives the tokens of mteval's chain of substitutions in one pass. `edge` is what the ends of the text count as:
 * 13a pads the text with spaces, while intl and zh leave a mark between an end and a digit attached.
 */
function tokenizer(classify: (character: string) => number, edge = SPACE): Tokenizer {
  const roles = new Uint8Array(0x10000);
  const kinds = new Uint8Array(0x110000);
  let wasAlone = false;
  // mteval's matches cannot overlap, so a mark that was split off for what precedes it hides from the next.
  let hidesNext = false;

  function kindAt(text: string, index: number): number {
    if (index < 0 || index >= text.length) return edge;
    const point = text.codePointAt(index)!;
    kinds[point] ||= isWhiteSpace(point) ? SPACE : classify(String.fromCodePoint(point));
    return kinds[point]!;
  }

  function decideRole(text: string, index: number): number {
    if (isPairAt(text, index - 1)) return wasAlone ? CUT_AFTER : JOINED;
    const kind = kindAt(text, index);
    const isPair = isPairAt(text, index);
    if (kind < PUNCTUATION) {
      wasAlone = kind === SYMBOL;
      const unit = text.charCodeAt(index);
      const role = kind === SPACE ? SKIPPED : wasAlone ? ALONE : JOINED;
      // Half of a surrogate pair says nothing by itself.
      if (unit < 0xd800 || unit > 0xdfff) roles[unit] = role;
      if (!isPair) return role;
    } else {
      const before = kindAt(text, index - (isPairAt(text, index - 2) ? 2 : 1));
      const after = kindAt(text, index + (isPair ? 2 : 1));
      if (kind === DASH) wasAlone = index > 0 && before === DIGIT;
      else if (kind === PUNCTUATION) {
        hidesNext = before !== DIGIT && !(before === PUNCTUATION && hidesNext);
        wasAlone = hidesNext || after !== DIGIT;
      } else if (before === SPACE) {
        // chrF++ splits at most one mark from a word, and from its end by preference.
        let last = index;
        while (last + 1 < text.length && !isWhiteSpace(text.charCodeAt(last + 1))) last++;
        wasAlone = kindAt(text, last) !== EDGE_MARK;
      } else wasAlone = after === SPACE;
    }
    return !wasAlone ? JOINED : isPair ? CUT_BEFORE : ALONE;
  }

  // Nearly every mark ends a word, and needs none of those rules.
  function roleAt(text: string, index: number): number {
    const kind = kinds[text.charCodeAt(index)];
    const endsWord = index + 1 === text.length ? edge === SPACE : text.charCodeAt(index + 1) === 0x20;
    const isMark = kind === PUNCTUATION || kind === EDGE_MARK;
    return endsWord && isMark ? ALONE : decideRole(text, index);
  }

  return { roles, roleAt };
}

function classify13a(character: string): number {
  if (character === "-") return DASH;
  if (character === "." || character === ",") return PUNCTUATION;
  if (character >= "0" && character <= "9") return DIGIT;
  return character !== "'" && isAsciiPunctuation(character.charCodeAt(0)) ? SYMBOL : LETTER;
}

/**
 * What sacreBLEU takes for Chinese. It writes U+20000 to U+2A6D6 with escapes of four digits, so in their place
 * it has U+2001 to U+2A6D: dashes, quotation marks, arrows and so on.
 */
const CHINESE =
  /[\u2001-\u2A6D\u2E80-\u2FDF\u2FF0-\u303F\u3100-\u312F\u31A0-\u31EF\u3200-\u4DB5\u4E00-\u9FBB\uF900-\uFA2D\uFA30-\uFA6A\uFA70-\uFAD9\uFE10-\uFE1F\uFE30-\uFE4F\uFF00-\uFFEF]/;

function classifyIntl(character: string): number {
  if (/\p{N}/u.test(character)) return DIGIT;
  if (/\p{P}/u.test(character)) return PUNCTUATION;
  return /\p{S}/u.test(character) ? SYMBOL : LETTER;
}

function isAsciiPunctuation(unit: number): boolean {
  if (unit < 0x21 || unit > 0x7e) return false;
  return unit < 0x30 || (unit > 0x39 && unit < 0x41) || (unit > 0x5a && unit < 0x61) || unit > 0x7a;
}

const MAKERS = {
  "13a": () => tokenizer(classify13a),
  intl: () => tokenizer(classifyIntl, DIGIT),
  zh: () => tokenizer((character) => (CHINESE.test(character) ? SYMBOL : classify13a(character)), DIGIT),
  char: () => tokenizer(() => SYMBOL),
  none: () => tokenizer(() => LETTER),
  "chrf++": () =>
    tokenizer((character) => (isAsciiPunctuation(character.charCodeAt(0)) ? EDGE_MARK : LETTER)),
};

const made: Partial<Record<keyof typeof MAKERS, Tokenizer>> = {};

/** One of sacreBLEU's tokenizers. `none` splits at white space alone. */
export function tokenizerNamed(name: keyof typeof MAKERS): Tokenizer {
  made[name] ??= MAKERS[name]();
  return made[name];
}

/** Undoes the four XML escapes that mteval and tercom know, in their order: `&amp;lt;` ends as `<`. */
export function unescapeXml(text: string): string {
  if (!text.includes("&")) return text;
  return text
    .replaceAll("&quot;", '"')
    .replaceAll("&amp;", "&")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">");
}
