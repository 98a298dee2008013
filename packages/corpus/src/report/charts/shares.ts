import * as Plot from "@observablehq/plot";
import { colourOf, keyPanel } from "./key.ts";
import { fitting, type Panel, picture, WIDTH } from "./picture.ts";

/** A group of upright bars for each label. Each series has a share from 0 to 1 for each of them. */
export function shareChart(
  title: string,
  labels: readonly string[],
  series: readonly { name: string; shares: readonly number[] }[],
): string {
  const bars = series.flatMap(({ shares }, index) => shares.map((share, group) => ({ share, group, index })));
  const highest = Math.max(0.001, ...bars.map(({ share }) => share));
  const panel: Panel = {
    heading: title,
    height: 250,
    marginLeft: 56,
    x: { type: "band", axis: null, padding: 0 },
    fx: { padding: 0.2 },
    y: { domain: [0, highest], nice: 5, ticks: 5, tickFormat: "~%", grid: true, label: null },
    marks: [
      Plot.axisFx({
        ...fitting((WIDTH - 80) / labels.length),
        anchor: "bottom",
        text: (group) => labels[group],
      }),
      Plot.barY(bars, {
        fx: "group",
        x: "index",
        y: "share",
        fill: ({ index }) => colourOf(index),
        title: ({ group, share }) => `${labels[group]}: ${(100 * share).toFixed(2)}%`,
      }),
    ],
  };
  const key = series.length > 1 ? [[keyPanel(series.map(({ name }) => name))]] : [];
  return picture(title, [[panel], ...key]);
}
