import { DabiraError } from "@dabira/core";
import { cellOf, detach, type Row } from "./rows.ts";

export interface CategoryOptions {
  /** The column of categories, or `false` for none. Default: `category`, or else `file`, if the rows have it. */
  by?: string | false;
}

const MAX_CATEGORIES = 100_000;

/** Numbers the categories of rows from 0, in the order they are first seen. Names that differ only in case are one. */
export class Categories {
  readonly names: string[] = [];
  private readonly ids = new Map<string, number>();

  constructor(public column: CategoryOptions["by"]) {}

  idOf(row: Row): number {
    this.column ??= ["category", "file"].find((name) => name in row) ?? false;
    const name = this.column === false ? "" : cellOf(row, this.column).trim();
    const key = name.toLowerCase();
    const id = this.ids.get(key);
    if (id !== undefined) return id;
    if (this.names.length === MAX_CATEGORIES) {
      throw new DabiraError(
        "LIMIT_EXCEEDED",
        `The column "${this.column}" has over ${MAX_CATEGORIES} values, too many for categories.`,
      );
    }
    this.ids.set(detach(key), this.names.length);
    return this.names.push(detach(name)) - 1;
  }
}
