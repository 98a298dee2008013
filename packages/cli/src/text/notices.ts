// What a run says about the things that it did not convert.
import { extname } from "node:path";
import type { Language } from "@dabira/core";
import type { ConvertedDocument, Reason } from "@dabira/documents";

const MOST_NAMED = 20;

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Names the files of a folder that have no known format. A site has too many pictures to name each. */
export function describeSkipped(paths: readonly string[]): string {
  const rest = paths.slice(MOST_NAMED);
  const kinds = [...new Set(rest.map((path) => extname(path).toLowerCase() || "no extension"))].sort();
  const more = rest.length > 0 ? `, and ${rest.length} more (${kinds.join(", ")})` : "";
  return `Skipped ${counted(paths.length, "file")} of no known format: ${paths.slice(0, MOST_NAMED).join(", ")}${more}.`;
}

const REASONS: Readonly<Record<Reason, string>> = {
  "other-language": "in another language",
  syntax: "in links, paths or placeholders",
  code: "in code or formulas",
  marked: "marked as not to be translated",
  unchosen: "outside the chosen columns or fields",
  original: "in the original of a translation",
  picture: "in pictures or the data of charts",
  markup: "in markup, such as keys, names, links and comments",
};

const NAMES: Readonly<Record<Language, string>> = { fa: "Farsi", tg: "Tajik" };

/** What became of the words of one input. */
export interface Result extends Pick<ConvertedDocument<unknown>, "from" | "converted" | "unconverted"> {
  anchors?: ReadonlyMap<string, string>;
}

/** Says how much was left unconverted and why. Undefined if all was converted. */
export function describeResult({ from, converted, unconverted }: Result): string | undefined {
  const left = unconverted.reduce((sum, { words }) => sum + words, 0);
  const reasons = unconverted
    .map(
      ({ reason, words, place }) => `${words} ${REASONS[reason]} (${words > 1 ? "first at " : ""}${place})`,
    )
    .join("; ");
  if (converted > 0) {
    if (left === 0) return undefined;
    return `${left} of ${converted + left} words ${left === 1 ? "was" : "were"} left unconverted: ${reasons}.`;
  }
  if (left > 0) return `Nothing was converted. It has ${counted(left, "word")}: ${reasons}.`;
  return `Nothing was converted, since it has no ${from ? NAMES[from] : "Tajik or Farsi"} text.`;
}
