import { createHash } from "node:crypto";

/** A short hash of JSON values, which tells whether a run was made from the same ones. */
export function digestOf(values: Iterable<unknown>): string {
  const hash = createHash("sha256");
  for (const value of values) hash.update(`${JSON.stringify(value)}\n`);
  return hash.digest("hex").slice(0, 16);
}
