import { joinsForward, parseTable, ZWNJ } from "@dabira/core/internal";
import table from "../tables/tg-suffixes.tsv";
import { splitSuffixes } from "../words/suffixes.ts";

const FARSI_FORMS = new Map(parseTable(table).map(([suffix, ...forms]) => [suffix, forms]));
/** The Tajik consonant that each of these stands for when it is not a vowel. */
const AS_CONSONANT: Record<string, string> = { و: "в", ه: "ҳ", ی: "й" };

/** Which of a suffix's three Farsi forms follows a word that ends in these letters. */
function formAfter(farsi: string, tajik: string): number {
  if (AS_CONSONANT[farsi] === tajik) return 0;
  return "آاو".includes(farsi) ? 1 : "هی".includes(farsi) ? 2 : 0;
}

/** A Farsi spelling with the suffixes that its Tajik stem had. */
export function inflectFarsi(spelling: string, stem: string, suffixes: readonly string[]): string {
  let [farsi, tajik] = [spelling, stem.toLowerCase()];
  for (const suffix of suffixes) {
    const form = FARSI_FORMS.get(suffix)![formAfter(farsi.at(-1)!, tajik.at(-1)!)] ?? "";
    farsi += form.replace("_", " ").replace("|", joinsForward(farsi.at(-1)!) ? ZWNJ : "");
    tajik += suffix;
  }
  return farsi;
}

/**
 * A Tajik spelling with the ending that the engine read, since Farsi leaves ezafes and vowels unwritten.
 * `last` is its output for the key's last letter, and `rest` for the remainder of the word. Gives `undefined`
 * if it read that remainder as no suffix: کارت is "card" as well as "your work".
 */
export function inflectTajik(
  spelling: string,
  last: string,
  rest: string,
  suffixes: readonly string[],
): string | undefined {
  // A letter's label holds the short vowel after it, which belongs to what follows the key.
  const vowel = /(?<=[^ -])[аиуе]$/.exec(last)?.[0] ?? "";
  const isDoubtful = suffixes.length > 0 && !suffixes[0]!.startsWith("ها");
  if (isDoubtful && !splitSuffixes(vowel + rest, "tg")) return undefined;
  const ending = (isDoubtful || (!rest && vowel === "и" && !spelling.endsWith("и")) ? vowel : "") + rest;
  return ending ? spelling.replace(/ӣ$/, "и") + ending : spelling;
}
