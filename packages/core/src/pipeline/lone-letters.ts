import type { Aligned } from "../aligned.ts";
import { type Language, otherLanguage } from "../language.ts";
import { capitalize, FARSI_MARKS, LETTERS } from "../letters.ts";
import { type Edit, matchesOf } from "../mapped-text.ts";
import { parseTable } from "../table.ts";
import faLetters from "../tables/fa-lone-letters.tsv";
import tgLetters from "../tables/tg-lone-letters.tsv";
import type { Words } from "../words/vocabulary.ts";

const readTable = (table: string) =>
  new Map(
    parseTable(table).map(([letter, initial, word = initial]) => [
      letter!,
      { initial: initial!, word: word! },
    ]),
  );
const TABLES = { fa: readTable(faLetters), tg: readTable(tgLetters) };

/** A word letter by letter, for when an engine has written nothing for it. */
export function spellOut(word: string, from: Language): string {
  return Array.from(word.toLowerCase(), (letter) => TABLES[from].get(letter)?.word ?? "").join("");
}

const [STOP, BRACKET] = [0x2e, 0x29];

/** Whether a letter on its own has a stop or a bracket after it. */
export function hasLoneLetter(segment: string, words: Words): boolean {
  for (let at = 0; at < words.length; at += 3) {
    const end = words[at + 1]!;
    const length = end - words[at]!;
    const after = end < segment.length ? segment.charCodeAt(end) : 0;
    if (after !== STOP && after !== BRACKET) continue;
    if (length === 1 || (length === 3 && segment.endsWith("ف", end))) return true;
  }
  return false;
}

const [TG, FA] = [`[${LETTERS.tg}]`, `[${LETTERS.fa}${FARSI_MARKS}]`];
/** (а) after a name stands for алайҳиссалом. */
const BLESSED = "\\p{Lu}\\p{Ll}{1,20} ?\\(";
const AFTER_NAME = new RegExp(`${BLESSED}$`, "u");
/** These begin at the stop or the bracket, which few characters are. The group is the letter before it. */
const LONE_LETTERS = {
  // The pronoun Ӯ may end a sentence.
  tg: new RegExp(
    `\\.(?<=(?:^|[\\s.(«"])(?!Ӯ)(\\p{Lu})\\.|^\\s{0,20}(?!ӯ)(${TG})\\.)|\\)(?<=(?:^|[\\s;:]|(?:^|[:;.,] )\\()(?![Ӯӯ])(${TG})\\)|${BLESSED}(а)\\))`,
    "gu",
  ),
  // و is "and", and ی a suffix that was typed apart. The last letter of ه.ش may have no stop.
  fa: new RegExp(
    `\\.(?!\\.)(?<=(?:^|[\\s.(«"])(?![وی])(${FA}|الف)\\.)|\\)(?<=(?:^|[\\s;؛:]|(?:^|[:؛.،] )\\()(${FA}|الف)\\))|(?<=(?:^|[\\s.(])${FA}\\.)(${FA})(?![${LETTERS.fa}.\u200c])`,
    "gu",
  ),
};

/** Initials stand before a name. Letters after a year, or before a page's number, are an abbreviation. */
const BEFORE_NAME = new RegExp(`\\.(?: ?${FA}\\.){0,4} ?${FA}{2}(?<!\\p{Nd} ?(?:${FA}\\. ?){1,6}..)`, "yu");

function writeLetter(letter: string, segment: string, end: number, from: Language): string {
  const { initial } = TABLES[from].get(letter[0]!.toLowerCase()) ?? { initial: "" };
  if (letter === "а" && AFTER_NAME.test(segment.slice(Math.max(0, end - 25), end - 1))) return "ع";
  if (from === "tg") return letter === "а" || (letter === "А" && segment[end] === ")") ? "الف" : initial;
  BEFORE_NAME.lastIndex = end;
  return letter.length === 1 && BEFORE_NAME.test(segment) ? capitalize(initial) : initial;
}

/** Initials, the letters of a list and those of an abbreviation, each with what to write for it. */
export function findLoneLetters(segment: string, { text, alignment }: Aligned, to: Language): Edit[] {
  const from = otherLanguage(to);
  const edits: Edit[] = [];
  for (const match of matchesOf(segment, LONE_LETTERS[from])) {
    const { 0: found, index } = match;
    const letter = match.findLast((group) => group !== undefined)!;
    const end = found === letter ? index + 1 : index;
    const start = end - letter.length;
    const written = writeLetter(letter, segment, end, from);
    // The space before a word may be counted as its output. Anything longer means that words were aligned as one.
    const gap = /^( ?)\p{L}{0,5}$/u.exec(text.slice(alignment[start], alignment[end]))?.[1];
    const isInPlace = found === letter || text[alignment[end]!] === found;
    if (written && gap !== undefined && isInPlace) edits.push({ start, end, text: gap + written });
  }
  return edits;
}
