// Each tokenizer is a pattern that matches the tokens. A pattern runs as machine code at once, where a loop over
// the characters would take longer to compile than a small corpus takes to score.
import { WHITE_SPACE } from "./white-space.ts";

const VISIBLE = `[^${WHITE_SPACE}]`;
const ASCII_PUNCTUATION = "!-/:-@[-`{-~";
/** ASCII punctuation, but for `'`, `-`, `.` and `,`. */
const ASCII_SYMBOLS = "!-&(-+/:-@[-`{-~";

/**
 * What sacreBLEU takes for Chinese. It writes U+20000 to U+2A6D6 with escapes of four digits, so in their place
 * it has U+2001 to U+2A6D: dashes, quotation marks, arrows and so on.
 */
const CHINESE =
  "\u2001-\u2A6D\u2E80-\u2FDF\u2FF0-\u303F\u3100-\u312F\u31A0-\u31EF\u3200-\u4DB5\u4E00-\u9FBB\uF900-\uFA2D\uFA30-\uFA6A\uFA70-\uFAD9\uFE10-\uFE1F\uFE30-\uFE4F\uFF00-\uFFEF";

/**
 * Matches a mark that mteval leaves in its token: one between two digits. It splits off a mark that follows
 * anything else, but its matches cannot overlap, so in a run of marks it misses every second one.
 * 13a pads the text with spaces. Without that, its ends count as digits.
 */
function keptMark(marks: string, digit: string, isPadded: boolean): string {
  const mark = `[${marks}]`;
  const other = `[^${marks}${digit}]`;
  const runStart = isPadded ? `${digit}|(?:^|${other})${mark}` : `^|${digit}|${other}${mark}`;
  return `${mark}(?=${digit}${isPadded ? "" : "|$"})(?<=(?:${runStart})(?:${mark}${mark})*${mark})`;
}

/** mteval's tokens. Each of `symbols` is one by itself, and so is a dash after a digit. */
function mteval(symbols: string, isPadded: boolean): RegExp {
  const letters = `[^${WHITE_SPACE}${symbols}.,-]+`;
  return new RegExp(`(?:${letters}|${keptMark(".,", "\\d", isPadded)}|-(?<!\\d-))+|${VISIBLE}`, "g");
}

function international(): RegExp {
  const letters = `[^${WHITE_SPACE}\\p{S}\\p{P}]+`;
  return new RegExp(`(?:${letters}|${keptMark("\\p{P}", "\\p{N}", false)})+|${VISIBLE}`, "gu");
}

/** chrF++ splits at most one mark from a word, and from its end by preference. */
function chrfWords(): RegExp {
  const mark = `[${ASCII_PUNCTUATION}]`;
  return new RegExp(`${VISIBLE}+(?=${mark}(?!${VISIBLE}))|(?<!${VISIBLE})${mark}|${VISIBLE}+`, "g");
}

const MAKERS = {
  "13a": () => mteval(ASCII_SYMBOLS, true),
  intl: international,
  zh: () => mteval(ASCII_SYMBOLS + CHINESE, false),
  char: () => new RegExp(VISIBLE, "gu"),
  none: () => new RegExp(`${VISIBLE}+`, "g"),
  "chrf++": chrfWords,
};

const made: Partial<Record<keyof typeof MAKERS, RegExp>> = {};

/** One of sacreBLEU's tokenizers. `none` splits at white space alone. */
export function tokenizerNamed(name: keyof typeof MAKERS): RegExp {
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
