import { joinsForward, ZWNJ } from "@dabira/core/internal";

/** A word without its half-spaces, as tables and the lexicon are keyed. */
export const keyOf = (word: string): string => (word.includes(ZWNJ) ? word.replaceAll(ZWNJ, "") : word);

/** Joins two parts of a word as the tables write them: `_` is a half-space where one would show, and `+` a space. */
export function attach(start: string, rest: string): string {
  if (!/[_+]/.test(start + rest)) return start + rest;
  return (start + rest)
    .replace(/(.)_/g, (_, letter: string) => (joinsForward(letter) ? letter + ZWNJ : letter))
    .replaceAll("+", " ");
}

/** The items of a table cell that has spaces between them. */
export const listOf = (cell: string | undefined): string[] => (cell ? cell.split(" ") : []);

/** Adds to the list that a map holds under a key. */
export function addTo<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  const list = map.get(key);
  if (list) list.push(value);
  else map.set(key, [value]);
}
