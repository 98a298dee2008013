// The rules for options that several of the tools take.
import { is } from "@dabira/core/internal";

export const COLUMNS = is.list("the names of two columns");

export const SEED = is.whole(0, 2 ** 32 - 1);

export const BY = is.suchThat(
  "a column's name or false",
  (value) => value === false || typeof value === "string",
);
