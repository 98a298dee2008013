// Plots as plain SVG, so that a report is one file with no script.
import { escapeHtml } from "@dabira/corpus/internal";

export const WIDTH = 900;
export const GRID = "#ddd";

type Attributes = Record<string, string | number | undefined>;

/** `inside` is markup. Users' text goes through `text` or `tip`. */
export function element(name: string, attributes: Attributes, inside = ""): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined
      ? []
      : ` ${key}="${typeof value === "number" ? +value.toFixed(1) : escapeHtml(value)}"`,
  );
  return `<${name}${written.join("")}${inside ? `>${inside}</${name}>` : "/>"}`;
}

/** XML allows no control codes, even escaped. */
const plain = (content: string): string => escapeHtml(content.replace(/[\p{Cc}\ufffe\uffff]/gu, " "));

export const tip = (content: string): string => element("title", {}, plain(content));

export const text = (
  x: number,
  y: number,
  content: string,
  anchor = "start",
  attributes: Attributes = {},
): string => element("text", { x, y: y + 4, "text-anchor": anchor, ...attributes }, plain(content));

export const shorten = (name: string, most: number): string =>
  [...name].length > most ? `${[...name].slice(0, most - 1).join("")}…` : name;

export function line(
  points: readonly (readonly [number, number])[],
  stroke: string,
  attributes: Attributes = {},
): string {
  const path = points.map((point) => point.map((value) => +value.toFixed(1)).join(",")).join(" ");
  return element("polyline", { points: path, fill: "none", stroke, ...attributes });
}

/** It has its own background, so that it reads on dark pages too. */
export function picture(title: string, height: number, parts: readonly string[]): string {
  const background = element("rect", { width: WIDTH, height, fill: "#fff" });
  const style = { "font-family": "system-ui, sans-serif", "font-size": 12, fill: "#222" };
  const frame = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${WIDTH} ${height}`,
    role: "img",
    ...style,
  };
  return element("svg", frame, [tip(title), background, ...parts].join("\n"));
}

export interface Axis {
  label: string;
  ticks: number[];
  /** From 0 at the first tick to 1 at the last. */
  share(value: number): number;
}

const ROUND = [1, 2, 5];

function axisOf(label: string, ticks: number[], scale: (value: number) => number): Axis {
  const [low, high] = [scale(ticks[0]!), scale(ticks.at(-1)!)];
  return {
    label,
    ticks: ticks.map((tick) => +tick.toPrecision(6)),
    share: (value) => (scale(value) - low) / (high - low),
  };
}

export function linearAxis(label: string, values: readonly number[]): Axis {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = (most - least || 1) / 6;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * (ROUND.find((size) => size * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const length = Math.max(2, Math.ceil(most / step) - first + 1);
  return axisOf(
    label,
    Array.from({ length }, (_, at) => (first + at) * step),
    (value) => value,
  );
}

/** The values must be above 0. */
export function logAxis(label: string, values: readonly number[]): Axis {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const first = Math.floor(Math.log10(least));
  const powers = Array.from(
    { length: Math.floor(Math.log10(most)) - first + 2 },
    (_, at) => 10 ** (first + at),
  );
  const all = powers.length > 4 ? powers : powers.flatMap((power) => ROUND.map((size) => size * power));
  const start = Math.max(
    0,
    all.findLastIndex((tick) => tick <= least),
  );
  return axisOf(label, all.slice(start, all.findIndex((tick) => tick > most) + 1), Math.log);
}

export const PANEL_HEIGHT = 290;

/** Axes in cell `at` of a grid two wide, and what `draw` puts on them. */
export function panel(
  at: number,
  title: string,
  [x, y]: readonly [Axis, Axis],
  draw: (place: (x: number, y: number) => [number, number]) => string[],
): string {
  const [left, top] = [((at % 2) * WIDTH) / 2 + 60, Math.floor(at / 2) * PANEL_HEIGHT + 34];
  const [width, height] = [WIDTH / 2 - 85, PANEL_HEIGHT - 80];
  const [across, up] = [
    (value: number) => left + x.share(value) * width,
    (value: number) => top + (1 - y.share(value)) * height,
  ];
  const [bottom, middle] = [top + height, top + height / 2];
  return [
    text(left, top - 18, title, "start", { "font-weight": "bold" }),
    ...x.ticks.map(
      (tick) =>
        line(
          [
            [across(tick), top],
            [across(tick), bottom],
          ],
          GRID,
        ) + text(across(tick), bottom + 14, String(tick), "middle"),
    ),
    ...y.ticks.map(
      (tick) =>
        line(
          [
            [left, up(tick)],
            [left + width, up(tick)],
          ],
          GRID,
        ) + text(left - 8, up(tick), String(tick), "end"),
    ),
    text(left + width / 2, bottom + 32, x.label, "middle"),
    text(left - 46, middle, y.label, "middle", { transform: `rotate(-90 ${left - 46} ${middle})` }),
    ...draw((a, b) => [across(a), up(b)]),
  ].join("\n");
}
