import * as Plot from "@observablehq/plot";
import { fitting, inPairs, MARGIN_TOP, type Panel, picture } from "./picture.ts";

export const [NAME_WIDTH, ROW_HEIGHT] = [170, 24];

interface Bar {
  name: string;
  /** From 0 to 100, as are the ends of its line. */
  value: number;
  low: number;
  high: number;
  label: string;
}

/** Bars that lie one under another, in the order given, each with a line from `low` to `high`. */
export function barChart(
  title: string,
  panels: readonly { heading: string; bars: readonly Bar[] }[],
): string {
  const toPanel = ({ heading, bars }: (typeof panels)[number]): Panel => ({
    heading,
    height: MARGIN_TOP + ROW_HEIGHT * bars.length + 30,
    marginLeft: NAME_WIDTH,
    marginRight: 45,
    marginBottom: 30,
    x: { domain: [0, 100], grid: true, label: null },
    y: { type: "band", domain: bars.map(({ name }) => name), padding: 0.25 },
    marks: [
      Plot.axisY(fitting(NAME_WIDTH - 12)),
      Plot.barX(bars, { y: "name", x: "value", fill: "#7fb8dc", title: "name" }),
      Plot.ruleY(bars, { y: "name", x1: "low", x2: "high", strokeWidth: 2 }),
      Plot.text(bars, { y: "name", x: "high", dx: 5, text: "label", textAnchor: "start" }),
    ],
  });
  return picture(title, inPairs(panels.map(toPanel)));
}
