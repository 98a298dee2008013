import { readLines } from "@dabira/core/node";

export interface ListedWord {
  word: string;
  count: number;
  wordClass?: string;
}

/** Lists counted on different corpora are scaled to this many words, so that they can be added up. */
const SCALE = 10_000_000;

/**
 * Reads a list with a word on each line, a Hunspell `.dic` file, or a tab-separated list whose header
 * has `word`, and may have `count` and `pos`.
 */
export async function readWordFile(path: string): Promise<ListedWord[]> {
  const rows: string[][] = [];
  for await (const lines of readLines(path))
    for (const line of lines) if (line.trim()) rows.push(line.split("\t"));
  const header = rows[0]?.map((name) => name.trim().toLowerCase()) ?? [];
  const hasHeader = header.includes("word");
  const [word, count, pos] = ["word", "count", "pos"].map((name) => header.indexOf(name)) as [
    number,
    number,
    number,
  ];
  const listed = rows.slice(hasHeader ? 1 : 0).map((cells) => ({
    word: (cells[hasHeader ? word : 0] ?? "").split("/")[0]!.trim(),
    count: Number(cells[count]) || 0,
    wordClass: /\p{L}/u.test(cells[pos] ?? "") ? cells[pos] : undefined,
  }));
  const total = listed.reduce((sum, entry) => sum + entry.count, 0);
  return listed.map((entry) => ({ ...entry, count: 1 + (total && (entry.count * SCALE) / total) }));
}
