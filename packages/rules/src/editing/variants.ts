import { type Language, parseTable } from "@dabira/core/internal";
import { splitSuffixes } from "../words/suffixes.ts";
import { EDGE } from "./clues.ts";

/** Every word that a table of variants changes has one of these, as `Clues` takes them. */
export function variantClues(table: string): string[] {
  return parseTable(table).map(
    ([variant, , where]) => (where === "any" ? "" : EDGE) + variant!.replace(/ӣ$/, ""),
  );
}

/** Gives a function that writes a word in small letters as a table of variants says. The table is read at its first call. */
export function variantReplacer(table: string, language: Language): (word: string) => string {
  let rows: Map<string, string[]> | undefined;
  let pattern: RegExp;
  // A table's final ӣ also stands for the и that it becomes before a suffix.
  const open = (word: string): string => word.replace(/ӣ$/, "и");
  return (word) => {
    if (!rows) {
      rows = new Map(parseTable(table).map(([variant, ...rest]) => [open(variant!), rest]));
      const variants = [...rows].map(([variant, [, where]]) => (where === "any" ? variant : `^${variant}`));
      // The table is sorted, so this puts a longer variant before its own start.
      pattern = new RegExp(variants.reverse().join("|"), "g");
    }
    const respelt = open(word).replace(pattern, (variant) => {
      const [standard, where] = rows!.get(variant)!;
      // The Farsi of one Tajik word may go on after a space: آنها را.
      const isOtherWord =
        where === "word" && !splitSuffixes(word.slice(variant.length).split(" ")[0]!, language);
      return isOtherWord ? variant : open(standard!);
    });
    return word.endsWith("ӣ") ? respelt.replace(/и$/, "ӣ") : respelt;
  };
}
