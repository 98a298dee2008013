// Figures with a row for each system.
import { formatScore } from "@dabira/metrics";
import { categoriesOf, chrfIn, chrfOf, directionName, type Group, meanOf } from "./groups.ts";
import { element, GRID, line, picture, shorten, text, tip, WIDTH } from "./svg.ts";

const [LABEL, ROW, HEADING] = [170, 22, 34];
const MOST_CATEGORIES = 12;

const nameAt = (x: number, y: number, { system }: Group): string =>
  text(x - 8, y, shorten(system, 24), "end");
const heading = (x: number, y: number, [group]: readonly Group[]): string =>
  text(x, y, `chrF++ ${directionName(group!.to)}`, "start", { "font-weight": "bold" });

export function scoreFigure(title: string, directions: readonly Group[][]): string {
  const half = WIDTH / directions.length;
  const bottom = HEADING + ROW * Math.max(...directions.map((groups) => groups.length));
  const parts = directions.flatMap((groups, side) => {
    const left = side * half + LABEL;
    const x = (score: number): number => left + (score / 100) * (half - LABEL - 45);
    const grid = [0, 25, 50, 75, 100].map(
      (tick) =>
        line(
          [
            [x(tick), HEADING],
            [x(tick), bottom],
          ],
          GRID,
        ) + text(x(tick), bottom + 12, String(tick), "middle"),
    );
    const bars = groups.map((group, at) => {
      const y = HEADING + ROW * (at + 0.5);
      const { mean, deviation, count } = meanOf(group, chrfOf)!;
      const { low = mean, high = mean } =
        count > 1 ? { low: mean - deviation, high: mean + deviation } : group.runs[0]!.scores["chrf++"]!;
      return [
        nameAt(left, y, group),
        element("rect", { x: left, y: y - 8, width: x(mean) - left, height: 16, fill: "#7fb8dc" }),
        line(
          [
            [x(low), y],
            [x(high), y],
          ],
          "#222",
          { "stroke-width": 2 },
        ),
        text(x(high) + 5, y, formatScore(mean, 1)),
      ].join("");
    });
    return [heading(left, 16, groups), ...grid, ...bars];
  });
  return picture(title, bottom + 28, parts);
}

export function categoryFigure(title: string, directions: readonly Group[][]): string {
  const parts: string[] = [];
  let top = 0;
  for (const groups of directions) {
    const all = categoriesOf(groups);
    // A corpus without categories is one.
    const columns =
      all.length > 0
        ? all.slice(0, MOST_CATEGORIES).map((name) => [name, chrfIn(name)] as const)
        : [["all rows", chrfOf] as const];
    const width = (WIDTH - LABEL - 10) / columns.length;
    const centre = (column: number): number => LABEL + width * (column + 0.5);
    parts.push(heading(10, top + 16, groups));
    parts.push(
      ...columns.map(([name], at) =>
        text(centre(at), top + HEADING, shorten(name, Math.floor(width / 7)), "middle"),
      ),
    );
    top += HEADING + 12;
    for (const group of groups) {
      parts.push(nameAt(LABEL, top + ROW / 2, group));
      for (const [at, [name, measure]] of columns.entries()) {
        const score = meanOf(group, measure)?.mean;
        if (score === undefined) continue;
        // Cubed, since most scores lie near the top.
        const lightness = Math.round(97 - 67 * (score / 100) ** 3);
        const box = {
          x: LABEL + width * at,
          y: top,
          width: width - 1,
          height: ROW - 1,
          fill: `hsl(205, 70%, ${lightness}%)`,
        };
        parts.push(element("rect", box, tip(name)));
        parts.push(
          text(centre(at), top + ROW / 2, formatScore(score, 1), "middle", {
            fill: lightness < 52 ? "#fff" : undefined,
          }),
        );
      }
      top += ROW;
    }
  }
  return picture(title, top + 10, parts);
}
