// Observable Plot draws each panel. A picture sets panels in rows, as one SVG that stands alone or goes in a page.
import * as Plot from "@observablehq/plot";
import { DOMImplementation, XMLSerializer } from "@xmldom/xmldom";
import { escapeHtml } from "../html.ts";

export const WIDTH = 900;
export const FONT_SIZE = 12;
export const MARGIN_TOP = 36;

export interface Panel extends Plot.PlotOptions {
  heading?: string;
  height: number;
}

/** Tick labels that are cut short to fit this many pixels. */
export const fitting = (pixels: number) =>
  ({ lineWidth: pixels / FONT_SIZE, textOverflow: "ellipsis", tickSize: 0, label: null }) as const;

export const inPairs = (panels: readonly Panel[]): Panel[][] =>
  panels.flatMap((_, at) => (at % 2 === 0 ? [panels.slice(at, at + 2)] : []));

function draw(
  { heading, marks = [], ...options }: Panel,
  place: { x: number; y: number; width: number },
): string {
  const document = new DOMImplementation().createHTMLDocument("") as unknown as Document;
  const { marginTop = MARGIN_TOP } = options;
  const style = { facet: "super", frameAnchor: "top-left", dy: 10 - marginTop, fontWeight: "bold" } as const;
  const svg = Plot.plot({
    ...options,
    document,
    marginTop,
    width: place.width,
    marks: [marks, heading && Plot.text([heading], { ...style, text: String })].filter(
      Boolean,
    ) as Plot.Markish[],
  });
  // Its style sheet is for a plot that fills a page's column.
  svg.removeChild(svg.firstChild!);
  for (const [name, value] of Object.entries({ ...place, "font-size": FONT_SIZE })) {
    svg.setAttribute(name, String(value));
  }
  return new XMLSerializer().serializeToString(svg as never);
}

/** It has its own background, so that it reads on dark pages too. */
export function picture(title: string, rows: readonly (readonly Panel[])[]): string {
  const parts: string[] = [];
  let y = 0;
  for (const row of rows) {
    const width = WIDTH / row.length;
    parts.push(...row.map((panel, at) => draw(panel, { x: at * width, y, width })));
    y += Math.max(...row.map(({ height }) => height));
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y}" role="img" color="#222">`,
    `<title>${escapeHtml(title)}</title><rect width="${WIDTH}" height="${y}" fill="#fff"/>`,
    ...parts,
    "</svg>",
  ]
    .map((part) => part.replace(/[\p{Cc}\ufffe\uffff]/gu, " ")) // XML allows none of these, even escaped.
    .join("\n");
}
