import type { Table } from "./text.ts";

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; display: block; overflow-x: auto }
th, td { padding: .15rem .7rem; border-bottom: 1px solid #8884; text-align: right }
td { white-space: nowrap }
tr > :first-child, .prose * { text-align: left }
.prose td { white-space: normal }
figure { margin: 1.5rem 0 }
`;

export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

export const paragraphHtml = (text: string): string => `<p>${escapeHtml(text)}</p>`;

export const figureHtml = (svg: string, caption = ""): string =>
  `<figure>${svg}${caption && `<figcaption>${escapeHtml(caption)}</figcaption>`}</figure>`;

/** Cells that are not aligned right hold prose, and wrap. */
export function tableHtml({ title, header, rows, note }: Table, alignRight = true): string {
  const line = (cells: string[], tag: string) =>
    `<tr>${cells.map((cell) => `<${tag}><bdi>${escapeHtml(cell)}</bdi></${tag}>`).join("")}</tr>`;
  const lines = [line(header, "th"), ...rows.map((cells) => line(cells, "td"))];
  const table = `<table${alignRight ? "" : ' class="prose"'}>${lines.join("\n")}</table>`;
  return `<h2>${escapeHtml(title)}</h2>\n${table}${note ? paragraphHtml(note) : ""}`;
}

/** A whole page, with no script, that needs no other file. `parts` are markup. */
export function htmlPage(title: string, parts: readonly string[]): string {
  return [
    '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeHtml(title)}</title>\n<style>${STYLE}</style>\n<h1>${escapeHtml(title)}</h1>`,
    ...parts,
    "</html>\n",
  ].join("\n");
}
