// Engines learn from prose, so they misread words that only poets use, and choose the prose sense of others.
import { bare, parseTable } from "@dabira/core/internal";
import { joinTajik } from "../lexicon/inflect.ts";
import { addEzafe } from "../readings/ezafe.ts";
import type { Word } from "./half-lines.ts";
import { rememberWords } from "./remembered.ts";
import senseTable from "./senses.tsv";
import table from "./vocabulary.tsv";

/** The suffixes of a word marked +, and their readings. The longer of two that end alike comes first. */
// biome-ignore format: a table
const SUFFIXES: readonly [farsi: string, ...tajik: string[]][] = [
  ["های", "ҳо"], ["ها", "ҳо"], ["یست", "ест", "ист"], ["ست", " аст", "аст"], ["شان", "ашон", "-шон"], ["گان", "агон"],
  ["ان", "он"], ["تر", "тар"], ["ند", "анд"], ["ی", "е", "ӣ"], ["ش", "аш", "-ш"], ["ت", "ат", "-т"], ["م", "ам"],
];

/** What Tajik joins to a word and Farsi writes after it. */
const FOLLOWERS = /( را)?( و)?$/;
/** The same in Tajik, or the ezafe. */
const ENDING = /^(?:й?(?:и|ро))?(?:в?у|ю|й? ва)?$/;
/** A vowel that an editor wrote, other than the ezafe, knows better than a list. */
const WRITTEN_VOWEL = /[\u064e\u064f\u0651]|\u0650(?! |$)/;

interface Entry {
  letters: string;
  readings: readonly string[];
  isObject: boolean;
  hasAnd: boolean;
  senses: readonly { reading: string; before: Set<string>; after: Set<string> }[];
}

let rows: Map<string, string[]> | undefined;
let senseRows: string[][] | undefined;

function readingsOf(word: string, letters: string): string[] | undefined {
  rows ??= new Map(parseTable(table).map(([key, ...texts]) => [key!, texts]));
  const own = rows.get(letters) ?? rows.get(`${letters}+`);
  // In عارضه‌ای, the ه is no part of the suffix.
  if (own || word.includes("ه\u200c")) return own;
  for (const [suffix, ...endings] of SUFFIXES) {
    const stems = letters.endsWith(suffix) && rows.get(`${letters.slice(0, -suffix.length)}+`);
    if (stems) return stems.flatMap((stem) => endings.map((ending) => joinTajik(stem, ending)));
  }
  return undefined;
}

const entryOf = rememberWords((farsi): Entry | false => {
  const { 1: object, 2: and, index } = FOLLOWERS.exec(farsi)!;
  const head = farsi.slice(0, index);
  const letters = bare(head);
  const readings = !head.includes(" ") && !WRITTEN_VOWEL.test(head) && readingsOf(head, letters);
  if (!readings) return false;
  senseRows ??= parseTable(senseTable);
  const senses = senseRows
    .filter(([word]) => word === letters)
    .map(([, reading, before, after]) => ({
      reading: reading!,
      before: new Set(before?.split(" ")),
      after: new Set(after?.split(" ")),
    }));
  return { letters, readings, isObject: Boolean(object), hasAnd: Boolean(and), senses };
});

/** A word with the -у of "and". */
export const withAnd = (text: string): string =>
  /[аеёиӣоуӯюя]$/.test(text) ? `${text.replace(/ӣ$/, "и")}ву` : `${text}у`.replace(/йу$/, "ю");

/** A reading with what follows it in the Farsi, and with the ezafe if the engine's `text` has it. */
function inflected(reading: string, { letters, isObject, hasAnd }: Entry, text: string): string {
  const word = isObject ? joinTajik(reading, "ро") : reading;
  if (hasAnd) return text.endsWith(" ва") ? `${word} ва` : withAnd(word);
  const hasEzafe = letters.endsWith("ی") ? /[аеиӣйоуӯ]и$/.test(text) : text.endsWith("и");
  return (hasEzafe && !isObject && addEzafe(letters, [word])?.[0]) || word;
}

/** Whether `text` is this reading, with or without an ending. Some last letters change or drop before one. */
function isFormOf(text: string, reading: string): boolean {
  if (text === reading) return true;
  const stem = reading.replace(/[йъӣ]$/, "");
  if (!text.startsWith(stem)) return false;
  const rest = text.slice(stem.length);
  if (reading.endsWith("ӣ")) return /^и./.test(rest) && ENDING.test(rest.slice(1));
  return rest !== "" && ENDING.test(rest.replace(/^ъ/, ""));
}

/** The first Farsi word of a neighbour, which may have its "and" with it. */
const cueOf = (word: Word | undefined, edge: string): string => word?.letters.split(" ", 1)[0] ?? edge;

/** An engine's reading of a word if verse has it, and otherwise the one that verse has. */
export function inVocabulary(text: string, word: Word): string {
  const entry = entryOf(word.farsi);
  if (!entry) return text;
  const sense = entry.senses.find(
    ({ before, after }) => before.has(cueOf(word.before, "^")) || after.has(cueOf(word.after, "$")),
  );
  const readings = sense ? [sense.reading] : entry.readings;
  if (readings.some((reading) => isFormOf(text, reading))) return text;
  const lower = text.toLowerCase();
  const recased = readings.find((reading) => isFormOf(lower, reading.toLowerCase()));
  if (recased) return recased[0] + text.slice(1);
  // Of the readings of one stem, the engine still knows the suffix best.
  const last = lower.replace(/(?:ии|иро|иву)$/, "ӣ").at(-1);
  const reading = (/[еӣ]/.test(last!) && readings.find((one) => one.endsWith(last!))) || readings[0]!;
  return inflected(reading, entry, lower);
}

/** Every reading that verse has for a word, with the ezafe if `text` has it. */
export function listedReadings(text: string, { farsi }: Word): string[] {
  const entry = entryOf(farsi);
  return entry ? entry.readings.map((reading) => inflected(reading, entry, text)) : [];
}
