import * as Plot from "@observablehq/plot";
import { NAME_WIDTH, ROW_HEIGHT } from "./bars.ts";
import { fitting, MARGIN_TOP, type Panel, picture, WIDTH } from "./picture.ts";

interface Cell {
  row: string;
  column: string;
  /** From 0 to 100. */
  value: number;
  label: string;
}

/** Grids of cells that are darker the higher their value. Rows and columns come in order of first appearance. */
export function heatMap(
  title: string,
  panels: readonly { heading: string; cells: readonly Cell[] }[],
): string {
  const toPanel = ({ heading, cells }: (typeof panels)[number]): Panel => {
    const rows = [...new Set(cells.map(({ row }) => row))];
    const columns = [...new Set(cells.map(({ column }) => column))];
    const marginTop = MARGIN_TOP + 16;
    const at = { x: "column", y: "row", title: ({ row, column }: Cell) => `${row}, ${column}` };
    return {
      heading,
      height: marginTop + ROW_HEIGHT * rows.length + 10,
      marginTop,
      marginLeft: NAME_WIDTH,
      marginBottom: 10,
      padding: 0,
      x: { type: "band", domain: columns },
      y: { type: "band", domain: rows },
      // A power, since most scores lie near the top.
      color: { type: "pow", exponent: 4, domain: [0, 100], scheme: "blues" },
      marks: [
        Plot.axisX({ ...fitting((WIDTH - NAME_WIDTH - 40) / columns.length), anchor: "top" }),
        Plot.axisY(fitting(NAME_WIDTH - 12)),
        Plot.cell(cells, { ...at, fill: "value", inset: 0.5 }),
        Plot.text(cells, { ...at, text: "label", fill: ({ value }) => (value > 88 ? "#fff" : "#222") }),
      ],
    };
  };
  return picture(
    title,
    panels.map((panel) => [toPanel(panel)]),
  );
}
