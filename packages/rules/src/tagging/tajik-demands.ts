// The part of `demandOf` that reads Tajik: where a word's suffixes start, and how Farsi sets them off.
import { parseTable } from "@dabira/core/internal";
import wholeWords from "../tables/tg-whole-words.tsv";
import { splitSuffixes } from "../words/suffixes.ts";
import { isLetter, isLetterAt, Mark, type Spelt } from "./symbols.ts";

const WRITTEN = /^[^ -]+$/;
const SILENT = /^$/;
const REH = /^ر$/;
const REH_OR_SILENT = /^ر?$/;
const REH_OR_MARKER = /^ ?ر$/;
const MARKER = /^ ر$/;
const AND = /^ و$/;
const ENDS_IN_VAV = /و$/;
const SILENT_HEH = /^[^ \u200c]*ه$/;
const ALEF_APART = /^\u200cا$/;
const LAST_LETTERS: Record<string, RegExp> = { ا: /^ا$/, و: /^ی?و$/ };
const POSSESSIVES: Record<string, RegExp> = { м: /^\u200cم$/, т: /^\u200cت$/, ш: /^\u200cش$/ };

/** No suffixes are longer together, so the rest of a long word is never read. */
const LONGEST_ENDING = 12;
const LONGEST_STEM = 16;
/** Stems whose last а comes before a dropped ъ, which is ع and not ه. */
const DROPS_AYN = /(?:тама|манба|марҷа|мақта|матла|маҷма|мурабба|мазра|мавза)$/;
/** Roots in ӯ end in these, and are often typed with у: хушбу, донишчу. */
const BEFORE_LONG_U = "бгкмрсхчшҷ";
const VOWELS = "аеёиӣоуӯэюя";

let lastLetters: Map<string, string> | undefined;

/** The word's letters from `start` on, or more than `LONGEST_ENDING` of them. */
function restOf(text: string, start: number): string {
  let end = start;
  while (end <= start + LONGEST_ENDING && isLetterAt(text, end)) end++;
  return text.slice(start, end);
}

function startOf(text: string, index: number): number {
  let start = index;
  while (start > index - LONGEST_STEM && isLetterAt(text, start - 1)) start--;
  return start;
}

const endsStem = (text: string, end: number): boolean =>
  !isLetterAt(text, end) || splitSuffixes(restOf(text, end), "tg") !== undefined;

/** The table's letter for a word whose stem ends here: empty if it has none, and undefined if it is not listed. */
function lastLetterOf(text: string, end: number): string | undefined {
  lastLetters ??= new Map(parseTable(wholeWords).map(([word, letter = ""]) => [word!, letter]));
  const letter = lastLetters.get(text.slice(startOf(text, end), end));
  return letter !== undefined && endsStem(text, end) ? letter : undefined;
}

type Rule = (text: string, index: number, symbols: Spelt) => RegExp | undefined;

/** The rule for each letter, by its code. Comparing letters as strings would take most of the time. */
const RULES = new Array<Rule | undefined>(0x500).fill(undefined);
for (const [letters, rule] of Object.entries<Rule>({
  р: demandOfR,
  о: (text, index) => (text.startsWith("р", index - 1) ? demandAfterR(text, index) : undefined),
  ую: (_, index, symbols) => demandOfU(symbols, index),
  в: demandOfV,
  ая: demandOfA,
  мтш: demandOfPerson,
}))
  for (const letter of letters) RULES[letter.charCodeAt(0)] = rule;

/** For a letter that is not its word's first. */
export const demandOfTajik = (symbols: Spelt, index: number): RegExp | undefined =>
  RULES[symbols.text.charCodeAt(index)]?.(symbols.text, index, symbols);

function demandOfR(text: string, index: number): RegExp | undefined {
  if (text.startsWith("о", index + 1)) return demandOfRo(text, index);
  // The first р of корро belongs to the stem, and must not merge with the marker.
  return text.startsWith("рро", index) && demandOfRo(text, index + 1) === MARKER ? REH : undefined;
}

/** The conjunction ва never joins a word, as -ву does. A stem's last в is written: Иванову. */
function demandOfV(text: string, index: number): RegExp | undefined {
  if (text.startsWith("а", index + 1)) return endsStem(text, index + 2) ? WRITTEN : undefined;
  return isLetterAt(text, index + 1) ? undefined : WRITTEN;
}

function demandOfPerson(text: string, index: number): RegExp | undefined {
  return text.startsWith("о", index + 1) && opensPossessive(text, index - 1)
    ? POSSESSIVES[text[index]!]
    : undefined;
}

/** For the р of ро, which is the object marker unless the word is listed. */
function demandOfRo(text: string, index: number): RegExp | undefined {
  // A doubled р is written once: Наварро.
  if (lastLetterOf(text, index + 2)) return text[index - 1] === "р" ? REH_OR_SILENT : REH;
  if (isLetterAt(text, index + 2)) return undefined;
  return text[index - 1] === "р" || lastLetterOf(text, index) ? MARKER : REH_OR_MARKER;
}

function demandAfterR(text: string, index: number): RegExp | undefined {
  const listed = lastLetterOf(text, index + 1);
  const next = text.charAt(index + 1);
  // Before a vowel, the letter may also write the ی that parts the two.
  if (listed) return next && VOWELS.includes(next) ? undefined : LAST_LETTERS[listed];
  if (isLetter(next)) return undefined;
  return demandOfRo(text, index - 1) === MARKER ? LAST_LETTERS.ا : WRITTEN;
}

/** A last у is the conjunction, unless the word is listed or may be a name. */
function demandOfU({ text, marks }: Spelt, index: number): RegExp | undefined {
  if (isLetterAt(text, index + 1)) return undefined;
  const listed = lastLetterOf(text, index + 1);
  if (listed !== undefined) return LAST_LETTERS[listed];
  const before = text[index - 1]!;
  // In -ву the в writes the conjunction.
  if (before === "в") return undefined;
  const start = startOf(text, index);
  const mayBeStem =
    index - start < 3 ||
    marks[start] === Mark.capital ||
    text[index] === "ю" ||
    BEFORE_LONG_U.includes(before) ||
    VOWELS.includes(before) ||
    /(?:бону|каду|олу|бозу|оҳу|паҳлу|орзу|зону)$/.test(text.slice(start, index + 1));
  return mayBeStem ? ENDS_IN_VAV : AND;
}

/** Whether the а of -амон, -атон or -ашон is here, after a stem that ends in a silent ه. */
const opensPossessive = (text: string, index: number): boolean =>
  followsHeh(text, index) && /^а[мтш]он/.test(text.slice(index, index + 4)) && endsStem(text, index + 4);

/** Likewise for -ам, -аш and -анд. Arabic nouns end in -аат too: муроҷаат. */
const opensShortEnding = (text: string, index: number): boolean =>
  followsHeh(text, index) && /^а(?:[мш](?:ро|у)?|нд)$/.test(restOf(text, index));

function followsHeh(text: string, index: number): boolean {
  if (index < 1 || !text.startsWith("а", index)) return false;
  if (!text.startsWith("а", index - 1) && !text.startsWith("я", index - 1)) return false;
  const stem = text.slice(startOf(text, index), index);
  return stem.length > 2 && !DROPS_AYN.test(stem);
}

function demandOfA(text: string, index: number): RegExp | undefined {
  if (!followsHeh(text, index) && !followsHeh(text, index + 1)) return undefined;
  if (opensPossessive(text, index)) return SILENT;
  if (opensShortEnding(text, index)) return ALEF_APART;
  if (opensPossessive(text, index + 1) || opensShortEnding(text, index + 1)) return SILENT_HEH;
  return undefined;
}
