// Figures with a panel for each direction, and a key to the systems below.
import { chrfOf, directionName, type Group, type Measure, meanOf } from "./groups.ts";
import {
  element,
  line,
  linearAxis,
  logAxis,
  PANEL_HEIGHT,
  panel,
  picture,
  shorten,
  text,
  tip,
  WIDTH,
} from "./svg.ts";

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
  "#6b8e23",
  "#000000",
];
const [KEY_COLUMNS, KEY_ROW] = [4, 22];

/** Systems have a number as well as a colour, since a dozen colours are hard to tell apart. */
class Key {
  private readonly systems: string[];
  private readonly used = new Set<string>();

  constructor(directions: readonly Group[][]) {
    this.systems = [...new Set(directions.flat().map(({ system }) => system))].sort();
  }

  colour(system: string): string {
    return COLOURS[this.systems.indexOf(system) % COLOURS.length]!;
  }

  mark(system: string, [x, y]: readonly [number, number]): string {
    this.used.add(system);
    const dot = element("circle", { cx: x, cy: y, r: 8, fill: this.colour(system), stroke: "#fff" });
    const number = text(x, y, String(this.systems.indexOf(system) + 1), "middle", {
      fill: "#fff",
      "font-size": 10,
    });
    return element("g", {}, tip(system) + dot + number);
  }

  /** The panels, with the key to those systems that they mark. */
  picture(title: string, panels: string[], ifEmpty: string): string {
    if (panels.length === 0) return picture(title, 50, [text(WIDTH / 2, 25, ifEmpty, "middle")]);
    const top = PANEL_HEIGHT * Math.ceil(panels.length / 2) + 14;
    const entries = [...this.used].sort().map((system, at) => {
      const [x, y] = [60 + (at % KEY_COLUMNS) * 205, top + Math.floor(at / KEY_COLUMNS) * KEY_ROW];
      return this.mark(system, [x, y]) + text(x + 14, y, shorten(system, 26));
    });
    return picture(title, top + KEY_ROW * Math.ceil(entries.length / KEY_COLUMNS), [...panels, ...entries]);
  }
}

const COSTS: [string, Measure][] = [
  ["ms a row (CPU time, where it is known)", ({ cost }) => cost.rowCpuMs ?? cost.rowMs],
  ["seconds of training", ({ training }) => training?.cpuSeconds],
];

export function costFigure(title: string, directions: readonly Group[][]): string {
  const key = new Key(directions);
  const panels: string[] = [];
  for (const [label, measure] of COSTS) {
    for (const groups of directions) {
      const points = groups.flatMap((group) => {
        const cost = meanOf(group, measure)?.mean;
        return cost ? [{ system: group.system, cost, score: meanOf(group, chrfOf)!.mean }] : [];
      });
      if (points.length === 0) continue;
      const axes = [
        logAxis(
          label,
          points.map(({ cost }) => cost),
        ),
        linearAxis(
          "chrF++",
          points.map(({ score }) => score),
        ),
      ] as const;
      panels.push(
        panel(panels.length, directionName(groups[0]!.to), axes, (place) =>
          points.map(({ system, cost, score }) => key.mark(system, place(cost, score))),
        ),
      );
    }
  }
  return key.picture(title, panels, "No cost was measured.");
}

export function curveFigure(title: string, directions: readonly Group[][]): string {
  const key = new Key(directions);
  const panels: string[] = [];
  for (const groups of directions) {
    const curves = groups.flatMap(({ system, runs: [run] }) =>
      (["dev", "train"] as const).flatMap((part) => {
        const points = (run!.training?.curve ?? []).flatMap((point) =>
          point[part] ? [[point.seconds, point[part]] as const] : [],
        );
        return points.length > 0 ? [{ system, part, points }] : [];
      }),
    );
    if (curves.length === 0) continue;
    const all = curves.flatMap(({ points }) => points);
    const axes = [
      linearAxis("seconds of training", [0, ...all.map(([seconds]) => seconds)]),
      logAxis(
        "loss a token",
        all.map(([, loss]) => loss),
      ),
    ] as const;
    panels.push(
      panel(panels.length, directionName(groups[0]!.to), axes, (place) =>
        curves.map(({ system, part, points }) => {
          const placed = points.map((point) => place(...point));
          const style = { "stroke-width": 1.5, "stroke-dasharray": part === "dev" ? "4 3" : undefined };
          return (
            line(placed, key.colour(system), style) +
            (part === "train" ? key.mark(system, placed.at(-1)!) : "")
          );
        }),
      ),
    );
  }
  return key.picture(title, panels, "No system was trained with dev rows.");
}
