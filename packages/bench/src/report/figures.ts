import type { Run } from "../experiment/run-file.ts";
import { groupRuns } from "./groups.ts";
import { costFigure, curveFigure } from "./panel-figures.ts";
import { categoryFigure, scoreFigure } from "./ranked-figures.ts";

const FIGURES = {
  scores: ["Scores", "A line is the deviation of several runs, or the 95% interval of one.", scoreFigure],
  cost: ["Quality against cost", "Better systems lie higher, and cheaper ones further left.", costFigure],
  categories: ["Categories", "The twelve largest at most.", categoryFigure],
  curves: [
    "Learning curves",
    "Each system's first run: the training loss is solid, and the dev loss dashed.",
    curveFigure,
  ],
} as const;

export interface Figure {
  name: string;
  title: string;
  caption: string;
  svg: string;
}

/**
 * The four figures of the Arabov paper, each a whole SVG file. There are none before a run has finished.
 *
 * @example
 * for (const { name, svg } of figuresOf(runs)) await writeFile(`${name}.svg`, svg);
 */
export function figuresOf(runs: readonly Run[]): Figure[] {
  const directions = [...groupRuns(runs).values()];
  if (directions.length === 0) return [];
  return Object.entries(FIGURES).map(([name, [title, caption, draw]]) => ({
    name,
    title,
    caption,
    svg: draw(title, directions),
  }));
}
