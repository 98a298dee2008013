export interface Table {
  title: string;
  header: string[];
  rows: string[][];
  note?: string;
}

/** Vowel marks and half-spaces take no column of a terminal. */
const widthOf = (cell: string): number => [...cell.replace(/[\p{Mn}\p{Cf}]/gu, "")].length;

/** The first column is aligned left and the rest right. Names come from users, so control codes are replaced. */
export function textTable(rows: readonly (readonly string[])[], alignRight = true): string {
  const cells = rows.map((row) => row.map((cell) => cell.replace(/\p{Cc}/gu, "\uFFFD")));
  const widths = cells[0]!.map((_, at) => cells.reduce((most, row) => Math.max(most, widthOf(row[at]!)), 0));
  const pad = (cell: string, at: number): string => {
    const gap = " ".repeat(widths[at]! - widthOf(cell));
    return at > 0 && alignRight ? gap + cell : cell + gap;
  };
  return cells.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

/** A table between its title and its note. */
export function tableText({ title, header, rows, note }: Table, alignRight = true): string {
  return [title, textTable([header, ...rows], alignRight), note].filter(Boolean).join("\n");
}
