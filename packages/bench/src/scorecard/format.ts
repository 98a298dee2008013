import { textTable } from "@dabira/corpus/tables";
import { formatScore, type Score } from "@dabira/metrics";
import type { DetectionScore } from "../detection.ts";
import type { ErrorBreakdown } from "../errors/breakdown.ts";
import type { ScoreReport } from "./scorecard.ts";

type Row = string[];

/** Scores on a scale of about 0 to 1, which need more decimals. */
const FRACTIONS = new Set(["normalized-cer", "wer", "meteor"]);
const KIND_LABELS = {
  ezafe: "ezafe",
  shortVowel: "short vowel",
  homophone: "homophone consonant",
  wordBoundary: "word boundary",
  case: "case",
  other: "other",
};

export const number = (id: string, value: number): string => formatScore(value, FRACTIONS.has(id) ? 4 : 2);
const interval = (id: string, low: number, high: number): string =>
  `[${number(id, low)}, ${number(id, high)}]`;
export const chance = (p: number): string => (p < 0.0001 ? "<0.0001" : formatScore(p, 4));

/** A label and a value for a score, and for each of its parts that is worth a line. */
function linesOf(id: string, score: Score & { low?: number; high?: number }): Row[] {
  const range = score.low === undefined ? "" : ` ${interval(id, score.low, score.high!)}`;
  const lines = [[score.name, number(id, score.score) + range]];
  if (id === "ezafe") {
    const { precision, recall } = score as Score & DetectionScore;
    lines.push(["  precision", number(id, precision)], ["  recall", number(id, recall)]);
  } else if (id === "errors") {
    for (const [kind, count] of Object.entries((score as Score & ErrorBreakdown).kinds)) {
      lines.push([`  ${KIND_LABELS[kind as keyof typeof KIND_LABELS]} (count)`, String(count)]);
    }
  }
  return lines;
}

function scoreTable(title: string, columns: { name: string; scores: Record<string, Score> }[]): string {
  const lines = columns.map(({ scores }) =>
    Object.entries(scores).flatMap(([id, score]) => linesOf(id, score)),
  );
  return textTable([
    [title, ...columns.map(({ name }) => name)],
    ...lines[0]!.map(([label], row) => [label!, ...lines.map((column) => column[row]![1]!)]),
  ]);
}

/**
 * A report as plain-text tables: the scores, each category, each comparison, then the signatures.
 *
 * @example
 * console.log(formatReport(card.report()));
 */
export function formatReport({ segments, skipped, systems }: ScoreReport): string {
  const baseline = systems[0]!;
  const counted = (count: number) => `${count} segment${count === 1 ? "" : "s"}`;
  const overall = scoreTable(counted(segments) + (skipped ? `, ${skipped} skipped` : ""), systems);
  const categories = baseline.categories.map((category, i) =>
    scoreTable(
      `${category.name}: ${counted(category.segments)}`,
      systems.map(({ name, categories }) => ({ name, scores: categories[i]!.scores })),
    ),
  );
  const comparisons = systems.slice(1).map((system) =>
    textTable([
      [
        `${system.name} minus ${baseline.name}`,
        "difference",
        "95% interval",
        "p bootstrap",
        "p t-test",
        "p Wilcoxon",
      ],
      ...Object.entries(system.scores).map(([id, { name, comparison }]) => {
        const { difference, low, high, pValues } = comparison!;
        const signed = (difference > 0 ? "+" : "") + number(id, difference);
        return [
          name,
          signed,
          interval(id, low, high),
          ...[pValues.bootstrap, pValues.tTest, pValues.wilcoxon].map(chance),
        ];
      }),
    ]),
  );
  const signatures = textTable(
    Object.values(baseline.scores).map(({ name, signature }) => [name, signature]),
    false,
  );
  return [overall, ...categories, ...comparisons, signatures].join("\n\n");
}
