// How well replies are checked and mended, with dev references as replies: guard.ts DATA
import { join } from "node:path";
import type { Language } from "@dabira/core";
import { collect, type Row, readPairs } from "@dabira/corpus";
import { isFaithful } from "../../packages/neural/src/pretrained/faithful.ts";
import { toModelText } from "../../packages/neural/src/pretrained/pieces.ts";
import { restore } from "../../packages/neural/src/pretrained/restore.ts";
import { readSplit } from "../accuracy/rows.ts";

const data = process.argv[2]!;
const pairs = (await readSplit(data, "dev")).filter((row) => /news|scripture|lyric/.test(row.category!));
const registers = await collect(
  readPairs(join(data, "register", "dev.tsv"), { columns: ["colloquial", "formal"], quoted: false }),
);
const percent = (flags: boolean[]) => `${((100 * flags.filter(Boolean).length) / flags.length).toFixed(1)}%`;
const withoutMarks = (text: string) => text.replace(/[^\p{L}\p{M}\u200c]+/gu, " ").trim();

function measure(rows: readonly Row[], source: string, target: string, from: Language, to: Language) {
  const cases = rows.map((row) => [toModelText(row[source]!, from), toModelText(row[target]!, to)] as const);
  const refused = (change: (words: string[], index: number) => string[]) =>
    percent(
      cases.map(([text, reply], at) => !isFaithful(text, change(reply.split(" "), at).join(" "), from, to)),
    );
  return {
    task: `${source} to ${target}`,
    rows: cases.length,
    "references refused": refused((words) => words),
    "longest word lost": refused((words) =>
      words.toSpliced(words.indexOf(words.toSorted((a, b) => b.length - a.length)[0]!), 1),
    ),
    "last half lost": refused((words) => words.slice(0, words.length >> 1)),
    "another row's reply": refused((_, at) => [cases[(at + 7) % cases.length]![1]]),
    "marks lost, and put back alike": percent(
      cases
        .filter(([text]) => /\p{L}.*[\p{P}\p{N}].*\p{L}/u.test(text))
        .map(
          ([text, reply]) =>
            restore(text, withoutMarks(reply), from, to).text === restore(text, reply, from, to).text,
        ),
    ),
  };
}

console.table([
  measure(pairs, "tg", "fa", "tg", "fa"),
  measure(pairs, "fa", "tg", "fa", "tg"),
  measure(registers, "colloquial", "formal", "fa", "fa"),
  measure(registers, "colloquial", "formal_restyled", "fa", "fa"),
]);
