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
  let farsi = spelling;
  let tajik = stem.toLowerCase();
  for (const typed of suffixes) {
    // The в of системавӣ and the г of канадагӣ only part two vowels, which the Farsi stem does not have.
    const isGlide = /^[вг]ӣ$/.test(typed) && /[ая]$/.test(tajik) && !farsi.endsWith("ه");
    const suffix = isGlide ? "ӣ" : typed;
    const column = formAfter(farsi.at(-1)!, tajik.at(-1)!);
    const form = isGlide && column === 2 ? "ایی" : (FARSI_FORMS.get(suffix)![column] ?? "");
    farsi += form.replace("_", " ").replace("|", joinsForward(farsi.at(-1)!) ? ZWNJ : "");
    tajik += suffix;
  }
  return farsi;
}

/** How an ending changes to follow a stem, which need not end as the engine's did. The first row that fits counts. */
const JOINTS: readonly [stem: RegExp, ending: RegExp, joint: string][] = [
  [/[иӣ]$/, /^в?у$/, "ю"],
  [/[иӣ]$/, /^он/, "ён"],
  [/[^аеёиӣоуӯэюя]$/, /^ён/, "он"],
  [/[аеёоуӯэюя]$/, /^у$/, "ву"],
  [/[^аеёиӣоуӯэюя]$/, /^(?:ю|ву)$/, "у"],
  [/[^аеёиӣоуӯэюя]$/, /^я(?=[мтш])/, "а"],
  [/[^аеёиӣоуӯэюя]$/, /^(?=[мтш](?:ро|он|$))/, "а"],
  [/^\p{Lu}.*[ая]$/u, /^(?=ӣ|и.)/, "г"],
  [/[ая]$/, /^(?=ӣ|и.)/, "в"],
];

export function joinTajik(stem: string, ending: string): string {
  if (!ending) return stem;
  const [, start, joint] = JOINTS.find((row) => row[0].test(stem) && row[1].test(ending)) ?? [];
  return stem.replace(/ӣ$/, "и") + (start ? ending.replace(start, joint!) : ending);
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
  if (!isDoubtful) {
    const hasEzafe = !rest && vowel === "и" && !spelling.endsWith("и");
    return joinTajik(spelling, hasEzafe ? vowel : rest);
  }
  // The ё of a plural may be the output of the key's last letter: урупо-и-ён.
  const plural = /^ی?ان$/.test(suffixes[0]!) && /[оё]н(?:и|ро|у|е)?$/.exec(last + rest);
  if (plural) {
    // After a consonant, یان is ӣ and the plural: эрон-и-ён.
    const isOfAdjective = suffixes[0] === "یان" && !/[еёиӣоуӯэю]$/.test(spelling);
    return joinTajik(spelling, isOfAdjective ? `иё${plural[0].slice(1)}` : plural[0]);
  }
  // An engine that does not know a word may take the ی after it for its last consonant.
  const endings = [vowel + rest, rest].map((ending) =>
    ending.replace(/^(?:й(?=[иӣ])|и(?=ӣ))/, "").replace(/^й/, "и"),
  );
  const ending = endings.find((one, at) => (at === 0 || /^[аеиӣоу]/.test(one)) && splitSuffixes(one, "tg"));
  return ending === undefined ? undefined : joinTajik(spelling, ending);
}
