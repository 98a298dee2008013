import { categoryTable, characterTable, lengthTable, type NamedStats, type Table } from "./tables.ts";

function render({ title, header, rows, note }: Table): string {
  const table = [header, ...rows];
  const widths = header.map((_, at) => table.reduce((width, cells) => Math.max(width, cells[at]!.length), 0));
  const lines = table.map((cells) =>
    cells.map((cell, at) => (at === 0 ? cell.padEnd(widths[at]!) : cell.padStart(widths[at]!))).join("  "),
  );
  return `${[title, ...lines, ...(note ? [note] : [])].join("\n")}\n`;
}

/**
 * Tables of one corpus, or of several side by side, as plain text.
 *
 * @example
 * console.log(textReport([{ name: "all", stats: await describe(readPairs("all.tsv")) }]));
 */
export function textReport(corpora: readonly NamedStats[]): string {
  return [
    categoryTable(corpora),
    lengthTable(corpora),
    characterTable(corpora, 0),
    characterTable(corpora, 1),
  ]
    .map(render)
    .join("\n");
}
