// What a run says about the things that it did not convert.
import { extname } from "node:path";

const MOST_NAMED = 20;

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Names the files of a folder that have no known format. A site has too many pictures to name each. */
export function describeSkipped(paths: readonly string[]): string {
  const rest = paths.slice(MOST_NAMED);
  const kinds = [...new Set(rest.map((path) => extname(path).toLowerCase() || "no extension"))].sort();
  const more = rest.length > 0 ? `, and ${rest.length} more (${kinds.join(", ")})` : "";
  return `Skipped ${counted(paths.length, "file")} of no known format: ${paths.slice(0, MOST_NAMED).join(", ")}${more}.`;
}
