import type { Row } from "@dabira/corpus";
import type { Settings } from "./config.ts";

const columnOf = (row: Row, by: Settings["by"]): string | false =>
  by ?? (row.category === undefined ? "file" : "category");

export function categoryOf(row: Row, by: Settings["by"]): string | undefined {
  const column = columnOf(row, by);
  const cell = column ? row[column] : undefined;
  return cell === undefined ? undefined : cell.trim() || "(none)";
}

/** Makes `News` and `news` one category, spelt as it first was, in all the rows that it is given. */
export function createRespeller(by: Settings["by"]): (rows: readonly Row[]) => Row[] {
  const spellings = new Map<string, string>();
  return (rows) =>
    rows.map((row) => {
      const [column, name] = [columnOf(row, by), categoryOf(row, by)];
      if (!column || name === undefined) return row;
      const first = spellings.get(name.toLowerCase()) ?? name;
      spellings.set(name.toLowerCase(), first);
      return first === name ? row : { ...row, [column]: first };
    });
}
