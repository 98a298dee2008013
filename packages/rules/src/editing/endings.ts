// International words that the glossary lacks, known by their regular endings, and surnames.
import { capitalize, joinsForward, type Language, parseTable, ZWNJ } from "@dabira/core/internal";
import type { Entry } from "./glossary.ts";
import loanEndings from "./tables/loan-endings.tsv";
import loanLetters from "./tables/loan-letters.tsv";
import surnameEndings from "./tables/surname-endings.tsv";

const SHORTEST_STEM = 3;
/** Only native and Arabic words have these letters. */
const NATIVE_LETTER = /[ғӣқӯҳҷъثحذصضطظعغق]/;
const FARSI_LETTERS = new Map(parseTable(loanLetters) as [string, string][]);
const LOAN_LETTER = new RegExp([...FARSI_LETTERS.keys()].reverse().join("|"), "g");

/** A stem that came through Russian, as Farsi spells those that came through French. */
function farsiStem(stem: string): string {
  const spelt = stem.replace(/(.)\1/g, "$1").replace(LOAN_LETTER, (letters) => FARSI_LETTERS.get(letters)!);
  if (stem.startsWith("а")) return `آ${spelt.slice(1)}`;
  return /^(?:[еиоуэ]|с[кпт])/.test(stem) ? `ا${spelt}` : spelt;
}

/** The engine reads a loan with Persian vowels. Russian has а for its о, о for its у, and е for the short ones. */
function tajikStem(letters: readonly string[], ending: string): string {
  const vowels: Record<string, string> = { о: "а", у: "о", ӯ: "о", ё: "иа", ю: "ио", ҳ: "г", ӣ: "и" };
  const stem = letters.map((output) =>
    output
      .toLowerCase()
      .replace(/(?<=.)[аи]$/, "е")
      .replace(/[оуӯёюҳӣ]/g, (letter) => vowels[letter]!),
  );
  return stem
    .join("")
    .replace(/^[аи](?=с[кпт])/, "")
    .replace(/ии/g, "и")
    .replace(/е$/, /^[аи]/.test(ending) ? "" : "е");
}

/** Rows of an ending as the source has it, its counterpart, and what the rest of the word must match. */
function readEndings(table: string, from: Language): [RegExp, string][] {
  return parseTable(table).flatMap(([tg, fa, tajikStem = "", farsiStem = ""]): [RegExp, string][] => {
    const [source, target, stem] = from === "tg" ? [tg, fa, tajikStem] : [fa, tg, farsiStem];
    return stem === "-"
      ? []
      : [[new RegExp(`^(?=.{${SHORTEST_STEM},}${source}$)${stem}.*(?=${source}$)`), target!]];
  });
}

const LAST_VOWELS: Record<string, string> = { а: "ه", и: "ی" };

function surname(stem: string, ending: string, from: Language): Entry["spelling"] {
  return (letters) => {
    const written = letters
      .slice(0, stem.length)
      .join("")
      .replace(/[ \u200c]+$/, "");
    if (from === "fa") {
      // The engine's short vowel before the ending goes. A final ه is а.
      const name = stem.endsWith("ه") ? written.replace(/ҳ?[аеи]?$/, "а") : written.replace(/ӣ$/, "и");
      const clipped = /[اوهی]$/.test(stem) ? name.replace(/й$/, "") : name.replace(/[аеиу]$/, "");
      return capitalize(clipped.replaceAll(" ", "")) + ending;
    }
    // The engine may have left the stem's last vowel for the ending.
    const vowel = LAST_VOWELS[stem.at(-1)!];
    const name = vowel && !/[اهی]$/.test(written) ? written + vowel : written;
    const isApart = ending === "زاده" || vowel !== undefined;
    return name + (isApart && joinsForward(name.at(-1) ?? "ا") ? ZWNJ : "") + ending;
  };
}

/** The endings that one language is read by. */
export function endingsOf(from: Language): string[] {
  const column = from === "tg" ? 0 : 1;
  return [loanEndings, surnameEndings]
    .flatMap(parseTable)
    .flatMap((row) => (row[column + 2] === "-" ? [] : [row[column]!]));
}

/** Gives a function from a word without its suffixes, as `keyOf` has it, to the entry that its ending makes. */
export function createEndingReader(from: Language): (key: string) => Entry | undefined {
  const loans = readEndings(loanEndings, from);
  const surnames = readEndings(surnameEndings, from);

  const anyEnding = new RegExp(`(?:${endingsOf(from).join("|")})$`);
  return (key) => {
    if (!anyEnding.test(key)) return undefined;
    for (const [pattern, ending] of NATIVE_LETTER.test(key) ? [] : loans) {
      const stem = pattern.exec(key)?.[0];
      if (!stem) continue;
      if (from === "tg") return { spelling: farsiStem(stem) + ending };
      return { spelling: (letters) => tajikStem(letters.slice(0, stem.length), ending) + ending };
    }
    for (const [pattern, ending] of surnames) {
      const stem = pattern.exec(key)?.[0];
      if (stem)
        return { spelling: surname(stem, ending, from), needsCapital: from === "tg", isSurname: true };
    }
    return undefined;
  };
}
