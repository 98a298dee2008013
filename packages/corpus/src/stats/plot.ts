export interface Plot {
  title: string;
  labels: string[];
  /** For each corpus, a share from 0 to 1 for each label. */
  series: number[][];
}

export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

const [WIDTH, HEIGHT, LEFT, TOP] = [720, 180, 44, 10];
const TICK_STEPS = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2];

/** Grouped bars as inline SVG, so that a report is one file with no script. */
export function barPlot({ title, labels, series }: Plot): string {
  const highest = Math.max(...series.flat(), 0.001);
  const step = TICK_STEPS.find((size) => highest / size <= 5)!;
  const ticks = Math.ceil(highest / step);
  const yOf = (share: number) => TOP + HEIGHT * (1 - share / (ticks * step));
  const slot = (WIDTH - LEFT) / labels.length;
  const bar = (0.8 * slot) / series.length;
  const grid = Array.from({ length: ticks + 1 }, (_, tick) => {
    const y = yOf(tick * step).toFixed(1);
    return `<path d="M${LEFT} ${y}H${WIDTH}"/><text x="${LEFT - 6}" y="${y}" dy="4" text-anchor="end">${+(100 * tick * step).toFixed(1)}%</text>`;
  });
  const groups = labels.map((label, at) => {
    const bars = series.map((shares, corpus) => {
      const [x, y] = [LEFT + slot * (at + 0.1) + bar * corpus, yOf(shares[at]!)];
      const box = `x="${x.toFixed(1)}" y="${y.toFixed(1)}" width="${bar.toFixed(1)}" height="${(TOP + HEIGHT - y).toFixed(1)}"`;
      return `<rect class="c${corpus}" ${box}><title>${escapeHtml(label)}: ${(100 * shares[at]!).toFixed(2)}%</title></rect>`;
    });
    const room = Math.max(Math.floor(slot / 6), 6);
    const short = label.length > room ? `${label.slice(0, room - 1)}…` : label;
    return `${bars.join("")}<text x="${(LEFT + slot * (at + 0.5)).toFixed(1)}" y="${TOP + HEIGHT + 16}" text-anchor="middle">${escapeHtml(short)}</text>`;
  });
  const svg = `<svg viewBox="0 0 ${WIDTH} ${TOP + HEIGHT + 24}" role="img" aria-label="${escapeHtml(title)}">${grid.join("")}${groups.join("\n")}</svg>`;
  return `<figure><figcaption>${escapeHtml(title)}</figcaption>${svg}</figure>`;
}
