import * as Plot from "@observablehq/plot";
import { badges, colourOf, keyPanel } from "./key.ts";
import { inPairs, type Panel, picture } from "./picture.ts";

/** One point, or a line through several. */
export interface Series {
  name: string;
  points: readonly (readonly [x: number, y: number])[];
  isDashed?: boolean;
}

interface Axis {
  label: string;
  type: "linear" | "log";
}

interface SeriesPanel {
  heading: string;
  x: Axis;
  y: Axis;
  series: readonly Series[];
}

const AXIS = { grid: true, inset: 14, ticks: 5, labelAnchor: "center", labelArrow: "none" } as const;
const scaleOf = (axis: Axis) => ({ ...AXIS, ...axis, tickFormat: axis.type === "log" ? "~f" : ",.4~r" });

/** Panels of points or lines, above one key to their names. */
export function seriesChart(title: string, panels: readonly SeriesPanel[]): string {
  const names = [...new Set(panels.flatMap(({ series }) => series.map(({ name }) => name)))].sort();
  const toPanel = ({ heading, x, y, series }: SeriesPanel): Panel => {
    const ends = series.flatMap(({ name, points, isDashed }) => {
      const [x, y] = points.at(-1)!;
      return isDashed ? [] : { index: names.indexOf(name), x, y };
    });
    const lines = series.map(({ name, points, isDashed }) =>
      Plot.line(points, {
        stroke: colourOf(names.indexOf(name)),
        strokeDasharray: isDashed ? "4 3" : undefined,
      }),
    );
    return {
      heading,
      height: 300,
      marginLeft: 60,
      marginBottom: 44,
      // Whole powers of ten, so that a difference of a thousandth does not fill the panel.
      x: { ...scaleOf(x), nice: x.type === "log" },
      y: scaleOf(y),
      marks: [lines, badges(ends, names)],
    };
  };
  return picture(title, [...inPairs(panels.map(toPanel)), [keyPanel(names)]]);
}
