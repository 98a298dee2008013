import { DabiraError } from "@dabira/core";
import { corpusScore, type Metric, type References, type Score } from "@dabira/metrics";
import { MAX_ALIGNED_LENGTH } from "./words/align.ts";

/** Spellings that edited Tajik writes both ways become one. These are applied in order. */
const SAME: readonly [pattern: RegExp, spelling: string][] = [
  [/ (?:ва|у|ю|ву)(?!\S)/g, "у"],
  [/(?<=[аеиоуӯэюяёӣ])(?:ву|ю)(?!\S)/g, "у"],
  [/(?<!\S)ҳеч/g, "ҳеҷ"],
  [/ӯ/g, "у"],
  [/ӣ(?=\S)/g, "и"],
  // ҷойи and ҷои; дуъо and дуо
  [/(?<=[аеиоуэюяё])[ъй](?=[аеиоуэӣ])/g, ""],
  [/(?<!\S)ъ/g, ""],
  // муҳимми and муҳими
  [/([бвгғджзкқлмнпрстфхҳчҷш])\1/g, "$1"],
];

/** The words of a Tajik text as corrections are counted on them. */
export function comparableWords(text: string): string[] {
  const words =
    text
      .toLowerCase()
      .replaceAll("-", "")
      .match(/[а-яёғӣқӯҳҷ]+/g) ?? [];
  return (
    SAME.reduce((all, [pattern, spelling]) => all.replace(pattern, spelling), words.join(" ")).match(
      /\S+/g,
    ) ?? []
  );
}

/** Word edits, where joining or parting two words is one. */
function distance(output: readonly string[], reference: readonly string[]): number {
  let [twoUp, up] = [[] as number[], Array.from({ length: reference.length + 1 }, (_, j) => j)];
  for (const [i, ours] of output.entries()) {
    const row = [i + 1];
    const joined = i > 0 ? output[i - 1] + ours : undefined;
    for (const [j, theirs] of reference.entries()) {
      let cost = Math.min(up[j + 1]! + 1, row[j]! + 1, up[j]! + Number(ours !== theirs));
      if (joined === theirs) cost = Math.min(cost, twoUp[j]! + 1);
      if (j > 0 && ours.length > theirs.length && reference[j - 1] + theirs === ours)
        cost = Math.min(cost, up[j - 1]! + 1);
      row.push(cost);
    }
    [twoUp, up] = [up, row];
  }
  return up.at(-1)!;
}

/**
 * Corrections per 100 words as a metric of `@dabira/metrics`. Of several references, the nearest counts.
 *
 * @example
 * bootstrapInterval(measureSegments(correctionsMetric(), hypotheses, references));
 */
export function correctionsMetric(): Metric<{ corrections: number; words: number }> {
  return {
    name: "Corrections",
    higherIsBetter: false,
    settings: { script: "tg" },
    width: 2,
    maxLength: MAX_ALIGNED_LENGTH,
    score: ([corrections, words]) => (100 * corrections!) / Math.max(1, words!),
    details([corrections, words]) {
      if (!words)
        throw new DabiraError(
          "INVALID_INPUT",
          "Corrections are counted on Tajik, and the references have no Tajik word.",
        );
      return { corrections: corrections!, words };
    },
    measure([text, ...references], statistics) {
      const output = comparableWords(text!);
      const counts = references.map(comparableWords).map((words) => [distance(output, words), words.length]);
      statistics.set(counts.reduce((best, other) => (other[0]! < best[0]! ? other : best)));
    },
  };
}

/**
 * How many words in 100 an editor must change in Tajik output. Capitals, punctuation and spellings that edited
 * Tajik writes both ways are not counted.
 *
 * @example
 * correctionsScore(["Духтари китоб ро бардошт."], ["Духтар китобро зуд бардошт."]).score; // 75
 */
export function correctionsScore(
  hypotheses: readonly string[],
  references: readonly References[],
): Score & { corrections: number; words: number } {
  return corpusScore(correctionsMetric(), hypotheses, references);
}
