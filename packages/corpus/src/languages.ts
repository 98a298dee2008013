import { detectLanguage, type Language } from "@dabira/core";
import { cellOf, type Row } from "./rows.ts";

/** A column's language: by its name, or else by the script of these rows. */
export function languageOf(column: string, rows: readonly Row[]): Language {
  if (column === "tg" || column === "fa") return column;
  return (
    detectLanguage(
      rows
        .slice(0, 100)
        .map((row) => cellOf(row, column))
        .join("\n"),
    ) ?? "fa"
  );
}
