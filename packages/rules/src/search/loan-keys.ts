import { parseTable } from "@dabira/core/internal";
import { GLOSSARY_TABLES } from "../editing/glossary.ts";
import { tableEngine } from "../table-engine.ts";
import { foldLetters, wordKey } from "./word-key.ts";

const SUFFIXES = ["های", "ها", "یان", "ان", "یی", "ی", "اش", "ش"];
/** A shorter key is also that of too many native words. A form that we make up needs a longer one than a listed form. */
const SHORTEST = { listed: 4, sounded: 5 };

const keysOf = (forms: string[], shortest: number): string[] =>
  forms.map((form) => wordKey(foldLetters(form))).filter((key) => key.length >= shortest);

/** The forms in a cell of the glossary, without those that are also common native words. */
const formsIn = (cell: string): string[] =>
  cell.split(",").flatMap((form) => (form.endsWith("!") ? [] : [form.replace(/\?$/, "").toLowerCase()]));

/** A Tajik word in Farsi's letters, as it sounds. */
function asItSounds(word: string): string {
  const { text } = tableEngine.convert([word], { to: "fa" })[0]!;
  return (/^[аиу]/.test(word) ? "ا" : "") + text + (/[ая]$/.test(word) ? "ه" : "");
}

/** Gives the Farsi forms of a loan or a name one key: آوریل, اپریل, and what a letter-by-letter conversion made of it. */
export class LoanKeys {
  /** The standard Farsi words, folded, for the key of each other form. */
  private readonly standards = new Map<string, string[]>();

  constructor() {
    const rows = Object.values(GLOSSARY_TABLES)
      .flatMap(parseTable)
      .map(([tajik, farsi]) => ({
        standard: /^[^,!?]+/.exec(farsi!)![0].split(" ").map(foldLetters),
        keys: [
          ...keysOf(formsIn(farsi!).slice(1), SHORTEST.listed),
          ...keysOf(formsIn(tajik!).map(asItSounds), SHORTEST.sounded),
        ],
      }));
    const taken = new Set(rows.map(({ standard }) => wordKey(standard.join(""))));
    for (const { standard, keys } of rows) {
      for (const key of keys) {
        if (!taken.has(key)) this.standards.set(key, standard);
        taken.add(key);
      }
    }
  }

  /** The key of a Farsi word. */
  keyFor(word: string): string {
    const folded = foldLetters(word);
    const key = wordKey(folded);
    return (this.standards.get(key) ?? this.withSuffix(folded))?.map(wordKey).join(" ") ?? key;
  }

  private withSuffix(folded: string): string[] | undefined {
    for (const suffix of SUFFIXES) {
      const standard =
        folded.endsWith(suffix) && this.standards.get(wordKey(folded.slice(0, -suffix.length)));
      if (standard) return standard.with(-1, standard.at(-1) + suffix);
    }
    return undefined;
  }
}
