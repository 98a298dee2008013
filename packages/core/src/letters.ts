import type { Language } from "./language.ts";
import { parseReplacements } from "./table.ts";
import faNearest from "./tables/fa-nearest.tsv";
import tgNearest from "./tables/tg-nearest.tsv";
import { ARABIC_LETTERS, ARABIC_MARKS, CYRILLIC_LETTERS } from "./unicode.ts";

/** The half-space: it keeps two letters of one word from joining. */
export const ZWNJ = "\u200c";

/** The characters that end a line, as the inside of a character class. */
export const LINE_BREAKS = "\\n\\r\\v\\f\\u0085\\u2028\\u2029";

const REST_OF_LINE = new RegExp(`[^${LINE_BREAKS}]*`, "y");

/** Where the line that has this index ends. Matching the line takes half as long as searching for its break. */
export function lineEndOf(text: string, index: number): number {
  REST_OF_LINE.lastIndex = index;
  REST_OF_LINE.test(text);
  return REST_OF_LINE.lastIndex;
}

/** The invisible marks that set the direction of text, as the inside of a character class. */
export const DIRECTION_MARKS = "\\u061c\\u200e\\u200f\\u202a-\\u202e\\u2066-\\u2069";

/** The letters that engines read, in lower case. Tajik's include the four that only Russian words have. */
export const ALPHABET: Readonly<Record<Language, string>> = {
  fa: "ءآأؤئابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیة",
  tg: "абвгғдеёжзиӣйкқлмнопрстуӯфхҳчҷшъэюяцщыь",
};

/** Every letter of each language's script, as the inside of a character class. */
export const SCRIPT_LETTERS: Readonly<Record<Language, string>> = {
  fa: ARABIC_LETTERS,
  tg: CYRILLIC_LETTERS,
};

/** Arabic vowel marks and their kin, as the inside of a character class. */
export const FARSI_MARKS: string = ARABIC_MARKS;

const NOT_LETTERS = new RegExp(`[${FARSI_MARKS}${ZWNJ}]`, "g");

/** A text as word lists and the aligner compare it: in lower case, without vowel marks or half-spaces. */
export function bare(text: string): string {
  return text.replace(NOT_LETTERS, "").toLowerCase();
}

/** Adds the capitals to a map of lower-case letters. */
export function withCapitals(map: ReadonlyMap<string, string>): Map<string, string> {
  return new Map([...map, ...[...map].map(([from, to]) => [from.toUpperCase(), to.toUpperCase()] as const)]);
}

/** Letters that other languages add to each script, and the nearest letter of the alphabet. */
export const NEAREST: Readonly<Record<Language, ReadonlyMap<string, string>>> = {
  fa: parseReplacements(faNearest),
  tg: withCapitals(parseReplacements(tgNearest)),
};

/** The alphabet in both cases, as the inside of a character class. */
export const LETTERS: Readonly<Record<Language, string>> = {
  fa: ALPHABET.fa,
  tg: ALPHABET.tg + ALPHABET.tg.toUpperCase(),
};

/** Whether a Farsi letter joins the next one. A half-space after one that does not is invisible. */
export function joinsForward(letter: string): boolean {
  return !"ءآأإؤادذرزژوة".includes(letter);
}

export function capitalize(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
