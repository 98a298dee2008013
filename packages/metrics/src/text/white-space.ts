const LAST = 0x3000;

function whiteSpaceTable(): Uint8Array {
  const table = new Uint8Array(LAST + 2).fill(1, 0x09, 0x0e).fill(1, 0x1c, 0x21).fill(1, 0x2000, 0x200b);
  for (const point of [0x85, 0xa0, 0x1680, 0x2028, 0x2029, 0x202f, 0x205f, LAST]) table[point] = 1;
  return table;
}

const whiteSpace = /* @__PURE__ */ whiteSpaceTable();

/** White space as Python sees it. Unlike JavaScript's `\s`, it has U+001C–U+001F and U+0085, and no U+FEFF. */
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
