import type { Frequency } from "./describe.ts";
import { barPlot, escapeHtml } from "./plot.ts";
import {
  categoryTable,
  characterTable,
  lengthTable,
  type NamedStats,
  sharesByName,
  sideName,
  type Table,
  visible,
} from "./tables.ts";

const COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7"];
const BARS = 16;

export const PAGE_STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { max-width: 50rem; margin: 2rem auto; padding: 0 1rem }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; display: block; overflow-x: auto }
th, td { padding: .15rem .7rem; border-bottom: 1px solid #8884; text-align: right }
tr > :first-child { text-align: left }
figure { margin: 1.5rem 0 }
svg text { font-size: 11px; fill: currentColor }
svg path { stroke: #8884 }
${COLOURS.map((colour, at) => `.c${at} { fill: ${colour}; color: ${colour} }`).join("\n")}`;

export function tableHtml({ title, header, rows, note }: Table): string {
  const line = (cells: string[], tag: string) =>
    `<tr>${cells.map((cell) => `<${tag}><bdi>${escapeHtml(cell)}</bdi></${tag}>`).join("")}</tr>`;
  const lines = [line(header, "th"), ...rows.map((cells) => line(cells, "td"))];
  return `<h2>${escapeHtml(title)}</h2>\n<table>${lines.join("\n")}</table>${note ? `<p>${escapeHtml(note)}</p>` : ""}`;
}

function sharePlot(title: string, lists: Frequency[][]): string {
  const top = sharesByName(lists).slice(0, BARS);
  if (top.length === 0) return "";
  const series = lists.map((_, at) => top.map(({ found }) => found[at]?.share ?? 0));
  return barPlot({ title, labels: top.map(({ name }) => visible(name)), series });
}

function lengthPlot(corpora: readonly NamedStats[], side: number): string {
  const { column, length } = corpora[0]!.stats.sides[side]!;
  // The last bar takes the long tail, which would flatten the rest.
  const width = Math.max(Math.ceil(Math.min(3 * length.q3, length.max + 1) / BARS), 1);
  const labels = Array.from({ length: BARS }, (_, at) =>
    at === BARS - 1 ? `${at * width}+` : width === 1 ? `${at}` : `${at * width}–${(at + 1) * width - 1}`,
  );
  const series = corpora.map(({ stats }) => {
    const shares = labels.map(() => 0);
    for (const [value, count] of stats.sides[side]!.length.histogram)
      shares[Math.min(Math.floor(value / width), BARS - 1)]! += count / stats.rows;
    return shares.map((share) => Math.min(share, 1));
  });
  return barPlot({ title: `${sideName(column)}: share of rows by length in characters`, labels, series });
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
    sharePlot(
      "Share of characters",
      corpora.map(({ stats }) => stats.sides[side]!.characters),
    ),
  ];
  return [
    '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>Corpus statistics</title>\n<style>${PAGE_STYLE}\n</style>\n<h1>Corpus statistics</h1>`,
    `<p>${corpora.map(({ name }, at) => `<span class="c${at}">■</span> <bdi>${escapeHtml(name)}</bdi>`).join(" &nbsp; ")}</p>`,
    tableHtml(categoryTable(corpora)),
    sharePlot(
      "Share of rows in the largest categories",
      corpora.map(({ stats }) => stats.categories),
    ),
    tableHtml(lengthTable(corpora)),
    lengthPlot(corpora, 0),
    lengthPlot(corpora, 1),
    ...characters(0),
    ...characters(1),
    "</html>\n",
  ].join("\n");
}
