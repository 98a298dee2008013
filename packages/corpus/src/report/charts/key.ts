import * as Plot from "@observablehq/plot";
import { fitting, type Panel, WIDTH } from "./picture.ts";

const COLOURS = [
  "#0072b2",
  "#d55e00",
  "#009e73",
  "#cc79a7",
  "#b8860b",
  "#6a3d9a",
  "#555555",
  "#17a2b8",
  "#8c564b",
  "#c2185b",
];
const COLUMNS = 4;

export const colourOf = (index: number): string => COLOURS[index % COLOURS.length]!;

export interface Badge {
  /** The place of its name in the key. */
  index: number;
  x: number;
  y: number;
}

/** Dots with a number as well as a colour, since many colours are hard to tell apart. */
export function badges(points: readonly Badge[], names: readonly string[]): Plot.Markish {
  const at = { x: "x", y: "y", title: ({ index }: Badge) => names[index] };
  // A pair of marks for each, so that where two overlap the upper one can still be read.
  return points.map((point) => [
    Plot.dot([point], { ...at, r: 8, stroke: "#fff", fill: colourOf(point.index) }),
    Plot.text([point], { ...at, fill: "#fff", fontSize: 10, text: () => String(point.index + 1) }),
  ]);
}

/** Plot's own legends are HTML, which an SVG file cannot hold. */
export function keyPanel(names: readonly string[]): Panel {
  const points = names.map((_, index) => ({ index, x: index % COLUMNS, y: Math.floor(index / COLUMNS) }));
  const { lineWidth, textOverflow } = fitting(WIDTH / COLUMNS - 50);
  return {
    height: 22 * Math.ceil(names.length / COLUMNS) + 12,
    marginTop: 4,
    marginBottom: 8,
    marginLeft: 64,
    axis: null,
    x: { domain: [0, COLUMNS] },
    y: { type: "point" },
    marks: [
      badges(points, names),
      Plot.text(points, {
        x: "x",
        y: "y",
        dx: 14,
        text: names,
        textAnchor: "start",
        lineWidth,
        textOverflow,
      }),
    ],
  };
}
