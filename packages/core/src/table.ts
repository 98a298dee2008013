/** The rows of a tab-separated table of ours, without its blank lines and `#` comments. */
export function parseTable(text: string): string[][] {
  return text
    .split("\n")
    .map((line) => (line.endsWith("\r") ? line.slice(0, -1) : line))
    .filter((line) => line !== "" && !line.startsWith("#"))
    .map((line) => line.split("\t"));
}

/** A table whose rows are a replacement and the characters it replaces, as a map from each character. */
export function parseReplacements(text: string): Map<string, string> {
  return new Map(parseTable(text).flatMap(([to, from]) => [...from!].map((char) => [char, to!])));
}
