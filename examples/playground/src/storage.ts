// A browser may refuse storage or run out of it. The page then works, and forgets on closing.

const keyOf = (name: string): string => `dabira.v1.${name}`;

export function recall(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name)) ?? "");
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: unknown): void {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {}
}
