import { parseTable } from "@dabira/core/internal";
import letters from "../tables/to-tg.tsv";

let consonants: Map<string, string> | undefined;

/** The Tajik for a Farsi letter that is read as a consonant. */
export function consonantOf(letter: string): string {
  consonants ??= new Map(parseTable(`${letters}\nو\tв\nی\tй\nة\tт\nه\tҳ`) as [string, string][]);
  return "ءأؤئع".includes(letter) ? "ъ" : (consonants.get(letter) ?? "");
}
