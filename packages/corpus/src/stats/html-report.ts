import { shareChart } from "../report/charts/shares.ts";
import { figureHtml, htmlPage, tableHtml } from "../report/html.ts";
import type { CorpusStats, Frequency } from "./describe.ts";
import {
  categoryTable,
  characterTable,
  lengthTable,
  type NamedStats,
  sharesByName,
  sideName,
  visible,
} from "./tables.ts";

const BARS = 16;

function sharePlot(
  title: string,
  corpora: readonly NamedStats[],
  listOf: (stats: CorpusStats) => Frequency[],
): string {
  const top = sharesByName(corpora.map(({ stats }) => listOf(stats))).slice(0, BARS);
  if (top.length === 0) return "";
  const series = corpora.map(({ name }, at) => ({
    name,
    shares: top.map(({ found }) => found[at]?.share ?? 0),
  }));
  return figureHtml(
    shareChart(
      title,
      top.map(({ name }) => visible(name)),
      series,
    ),
  );
}

function lengthPlot(corpora: readonly NamedStats[], side: number): string {
  const { column, length } = corpora[0]!.stats.sides[side]!;
  // The last bar takes the long tail, which would flatten the rest.
  const width = Math.max(Math.ceil(Math.min(3 * length.q3, length.max + 1) / BARS), 1);
  const labels = Array.from({ length: BARS }, (_, at) =>
    at === BARS - 1 ? `${at * width}+` : width === 1 ? `${at}` : `${at * width}–${(at + 1) * width - 1}`,
  );
  const series = corpora.map(({ name, stats }) => {
    const shares = labels.map(() => 0);
    for (const [value, count] of stats.sides[side]!.length.histogram)
      shares[Math.min(Math.floor(value / width), BARS - 1)]! += count / stats.rows;
    return { name, shares };
  });
  return figureHtml(shareChart(`${sideName(column)}: share of rows by length in characters`, labels, series));
}

/**
 * Tables and plots of one corpus, or of several side by side, as one HTML page that needs no other file.
 *
 * @example
 * htmlReport([{ name: "all", stats: population }, { name: "sample", stats: sample }]);
 */
export function htmlReport(corpora: readonly NamedStats[]): string {
  const characters = (side: number) => [
    tableHtml(characterTable(corpora, side)),
    sharePlot("Share of characters", corpora, ({ sides }) => sides[side]!.characters),
  ];
  return htmlPage("Corpus statistics", [
    tableHtml(categoryTable(corpora)),
    sharePlot("Share of rows in the largest categories", corpora, ({ categories }) => categories),
    tableHtml(lengthTable(corpora)),
    lengthPlot(corpora, 0),
    lengthPlot(corpora, 1),
    ...characters(0),
    ...characters(1),
  ]);
}
