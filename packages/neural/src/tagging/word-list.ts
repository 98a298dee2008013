/** Words, each with the rounded-down log₂ of how often it was seen. */
export type WordList = ReadonlyMap<string, number>;

/** Words that are commoner than this are not told apart. */
const TOP_LEVEL = 12;

/** Line n holds the words of level n, sorted, with spaces between. */
export function formatWordList(counts: ReadonlyMap<string, number>): string {
  const levels = Array.from({ length: TOP_LEVEL + 1 }, (): string[] => []);
  for (const [word, count] of counts)
    levels[Math.min(TOP_LEVEL, Math.floor(Math.log2(Math.max(1, count))))]!.push(word);
  return levels.map((words) => words.sort().join(" ")).join("\n");
}

export function parseWordList(text: string): WordList {
  const list = new Map<string, number>();
  text.split("\n").forEach((line, level) => {
    for (const word of line.split(" ")) if (word) list.set(word, level);
  });
  return list;
}
