/** White space as Python sees it. Unlike JavaScript's `\s`, it has U+001C–U+001F and U+0085, and no U+FEFF. */
export const WHITE_SPACE =
  "\t\n\v\f\r\x1c\x1d\x1e\x1f \x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000";
const LAST = 0x3000;

function whiteSpaceTable(): Uint8Array {
  const table = new Uint8Array(LAST + 2);
  for (const character of WHITE_SPACE) table[character.charCodeAt(0)] = 1;
  return table;
}

const whiteSpace = /* @__PURE__ */ whiteSpaceTable();

export function isWhiteSpace(point: number): boolean {
  return whiteSpace[Math.min(point, LAST + 1)] === 1;
}

/** Python's `str.rstrip()`. */
export function trimEnd(text: string): string {
  let end = text.length;
  while (end > 0 && isWhiteSpace(text.charCodeAt(end - 1))) end--;
  return text.slice(0, end);
}

/** Python's `str.strip()`. */
export function trim(text: string): string {
  let start = 0;
  while (start < text.length && isWhiteSpace(text.charCodeAt(start))) start++;
  return trimEnd(text.slice(start));
}

/** Python's `str.split()`. */
export function splitOnWhiteSpace(text: string): string[] {
  const words: string[] = [];
  let start = 0;
  for (let i = 0; i <= text.length; i++) {
    if (i < text.length && !isWhiteSpace(text.charCodeAt(i))) continue;
    if (i > start) words.push(text.slice(start, i));
    start = i + 1;
  }
  return words;
}
