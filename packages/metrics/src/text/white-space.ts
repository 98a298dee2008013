/** White space as Python sees it. Unlike JavaScript's `\s`, it has U+001C–U+001F and U+0085, and no U+FEFF. */
export function isWhiteSpace(point: number): boolean {
  if (point <= 0x20) return point >= 0x1c || (point >= 0x09 && point <= 0x0d);
  if (point < 0x1680) return point === 0x85 || point === 0xa0;
  if (point <= 0x200a) return point >= 0x2000 || point === 0x1680;
  return point === 0x2028 || point === 0x2029 || point === 0x202f || point === 0x205f || point === 0x3000;
}

/** Python's `str.rstrip()`. */
export function trimEnd(text: string): string {
  let end = text.length;
  while (end > 0 && isWhiteSpace(text.charCodeAt(end - 1))) end--;
  return text.slice(0, end);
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
