import { barChart, heatMap, type Series, seriesChart } from "@dabira/corpus/charts";
import { formatScore } from "@dabira/metrics";
import type { Run } from "../experiment/run-file.ts";
import {
  categoriesOf,
  chrfIn,
  chrfOf,
  directionName,
  type Group,
  groupRuns,
  type Measure,
  meanOf,
} from "./groups.ts";

/** Draws the systems of each direction, unless there is nothing to draw. */
type Draw = (title: string, directions: readonly Group[][]) => string | undefined;

const MOST_CATEGORIES = 12;

const COSTS: [string, Measure][] = [
  ["milliseconds for each row", ({ cost }) => cost.rowCpuMs ?? cost.rowMs],
  ["seconds of training", ({ training }) => training?.cpuSeconds],
];

const headingOf = (what: string, [group]: readonly Group[]): string => `${what} ${directionName(group!.to)}`;

const drawScores: Draw = (title, directions) => {
  const barOf = (group: Group) => {
    const { mean, deviation, count } = meanOf(group, chrfOf)!;
    const { low = mean, high = mean } =
      count > 1 ? { low: mean - deviation, high: mean + deviation } : group.runs[0]!.scores["chrf++"]!;
    return { name: group.system, value: mean, low, high, label: formatScore(mean, 1) };
  };
  return barChart(
    title,
    directions.map((groups) => ({ heading: headingOf("chrF++", groups), bars: groups.map(barOf) })),
  );
};

const drawCategories: Draw = (title, directions) => {
  const panels = directions.flatMap((groups) => {
    const columns = categoriesOf(groups).slice(0, MOST_CATEGORIES);
    const cells = groups.flatMap((group) =>
      columns.flatMap((column) => {
        const value = meanOf(group, chrfIn(column))?.mean;
        return value === undefined ? [] : { row: group.system, column, value, label: formatScore(value, 1) };
      }),
    );
    return cells.length > 0 ? { heading: headingOf("chrF++", groups), cells } : [];
  });
  return panels.length > 0 ? heatMap(title, panels) : undefined;
};

const drawFilled = (title: string, panels: Parameters<typeof seriesChart>[1]): string | undefined => {
  const filled = panels.filter(({ series }) => series.length > 0);
  return filled.length > 0 ? seriesChart(title, filled) : undefined;
};

const drawCosts: Draw = (title, directions) =>
  drawFilled(
    title,
    COSTS.flatMap(([label, measure]) =>
      directions.map((groups) => ({
        heading: headingOf("Converting", groups),
        x: { label, type: "log" },
        y: { label: "chrF++", type: "linear" },
        series: groups.flatMap((group): Series[] => {
          const cost = meanOf(group, measure)?.mean;
          return cost ? [{ name: group.system, points: [[cost, meanOf(group, chrfOf)!.mean]] }] : [];
        }),
      })),
    ),
  );

function curvesOf({ system, runs: [run] }: Group): Series[] {
  return (["dev", "train"] as const).flatMap((part) => {
    const points = (run!.training?.curve ?? []).flatMap((point) =>
      point[part] ? [[point.seconds, point[part]] as const] : [],
    );
    return points.length > 0 ? { name: system, points, isDashed: part === "dev" } : [];
  });
}

const drawCurves: Draw = (title, directions) =>
  drawFilled(
    title,
    directions.map((groups) => ({
      heading: headingOf("Learning to convert", groups),
      x: { label: "seconds of training", type: "linear" },
      y: { label: "loss for each token", type: "log" },
      series: groups.flatMap(curvesOf),
    })),
  );

const FIGURES: Record<string, [title: string, caption: string, draw: Draw]> = {
  scores: [
    "Scores",
    "The line on a bar is the deviation of several runs, or the 95% interval of one.",
    drawScores,
  ],
  cost: [
    "Quality against cost",
    "Better systems lie higher, and cheaper ones further left. Times are CPU times where those are known.",
    drawCosts,
  ],
  categories: ["Categories", "Darker cells are better. At most twelve categories are shown.", drawCategories],
  curves: [
    "Learning curves",
    "In each system's first run, the training loss is solid and the dev loss is dashed.",
    drawCurves,
  ],
};

export interface Figure {
  name: string;
  title: string;
  caption: string;
  svg: string;
}

/**
 * The four figures of the Arabov paper, each a whole SVG file. One with nothing to show is left out.
 *
 * @example
 * for (const { name, svg } of figuresOf(runs)) await writeFile(`${name}.svg`, svg);
 */
export function figuresOf(runs: readonly Run[]): Figure[] {
  const directions = [...groupRuns(runs).values()];
  if (directions.length === 0) return [];
  return Object.entries(FIGURES).flatMap(([name, [title, caption, draw]]) => {
    const svg = draw(title, directions);
    return svg ? { name, title, caption, svg } : [];
  });
}
