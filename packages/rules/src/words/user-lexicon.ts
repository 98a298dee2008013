import {
  type Conversion,
  DabiraError,
  describe,
  detectLanguage,
  type Edit,
  editConversion,
  FARSI_MARKS,
  joinsForward,
  type Language,
  LETTERS,
  otherLanguage,
  type Range,
  toSegment,
  type WordChoice,
  ZWNJ,
} from "@dabira/core";
import { MAX_SUFFIXES, SUFFIXES } from "./suffixes.ts";

/** Words and phrases in either script, and how to write each in the other. */
export type Lexicon = Readonly<Record<string, string>> | ReadonlyMap<string, string>;

/** A letter tree of the keys, so that a text is searched once however many there are. */
interface Branch {
  next: Map<string, Branch>;
  /** The keys that end here as they were typed, with their spellings. They differ in capitals or vowel marks. */
  spellings?: Map<string, string>;
}

const MARKS = new RegExp(`[${FARSI_MARKS}]`);
const IN_WORD = new RegExp(`[${LETTERS.fa}${LETTERS.tg}${FARSI_MARKS}${ZWNJ}]`);
const REST_OF_WORD = new RegExp(`${IN_WORD.source}{0,30}`, "y");
const UNWRITTEN = new RegExp(`[${FARSI_MARKS}${ZWNJ}]`, "g");
const suffixChain = (language: Language): RegExp =>
  new RegExp(`^(?:${SUFFIXES[language].join("|")}){1,${MAX_SUFFIXES}}$`);
const SUFFIX_CHAIN = { fa: suffixChain("fa"), tg: suffixChain("tg") };
/** Shorter keys would be found at the start of too many other words. */
const SHORTEST_STEM = 3;

/** A character as keys are compared, or nothing if it is ignored. Farsi words part or join as the typist likes. */
function fold(char: string, from: Language): string {
  if (from === "tg") return char === "ӣ" || char === "Ӣ" ? "и" : /\s/.test(char) ? " " : char.toLowerCase();
  return char === ZWNJ || /\s/.test(char) || MARKS.test(char) ? "" : char;
}

function entriesOf(lexicon: Lexicon): [string, string][] {
  if (typeof lexicon !== "object" || lexicon === null || Array.isArray(lexicon)) {
    throw new DabiraError(
      "INVALID_OPTION",
      `"lexicon" must be an object or a Map, not ${describe(lexicon)}.`,
    );
  }
  const entries: [unknown, unknown][] = lexicon instanceof Map ? [...lexicon] : Object.entries(lexicon);
  return entries.map(([key, spelling]) => {
    if (typeof key !== "string" || !detectLanguage(key)) {
      throw new DabiraError(
        "INVALID_OPTION",
        `The lexicon's key ${describe(key)} has no Tajik or Farsi letter.`,
      );
    }
    if (typeof spelling !== "string" || !/^[^\n\r\ufffb\ufffc]+$/.test(spelling) || !spelling.trim()) {
      const problem = `must be one line of text, not ${describe(spelling)}`;
      throw new DabiraError("INVALID_OPTION", `The lexicon's spelling of ${describe(key)} ${problem}.`);
    }
    return [key.trim().replace(/\s+/g, " "), spelling.trim()];
  });
}

function plant(entries: readonly [string, string][], from: Language): Branch {
  const root: Branch = { next: new Map() };
  for (const [key, spelling] of entries) {
    if (detectLanguage(key) !== from) continue;
    const typed = toSegment(key, from).text;
    if (/[\ufffb\ufffc]/.test(typed)) {
      throw new DabiraError(
        "INVALID_OPTION",
        `The lexicon's key ${describe(key)} mixes scripts, or holds a link.`,
      );
    }
    let branch = root;
    for (const char of typed.split("").map((unit) => fold(unit, from))) {
      if (!char) continue;
      if (!branch.next.has(char)) branch.next.set(char, { next: new Map() });
      branch = branch.next.get(char)!;
    }
    branch.spellings = (branch.spellings ?? new Map()).set(typed, spelling);
  }
  return root;
}

/** The keys that the text has at `start`, longest first, each with where it ends. */
function matchesAt(root: Branch, segment: string, start: number, from: Language) {
  const matches: { end: number; spellings: Map<string, string> }[] = [];
  let branch: Branch | undefined = root;
  for (let at = start; branch && at < segment.length; at++) {
    const char = fold(segment[at]!, from);
    if (!char || (char === " " && /\s/.test(segment.charAt(at - 1)))) continue;
    branch = branch.next.get(char);
    while (MARKS.test(segment.charAt(at + 1))) at++;
    if (branch?.spellings) matches.unshift({ end: at + 1, spellings: branch.spellings });
  }
  return matches;
}

/** The caller's spelling of a key, where the text has that key and not a word that only looks like it. */
function spellingFor(found: string, spellings: Map<string, string>, hasSuffix: boolean, from: Language) {
  const exact = spellings.get(found);
  if (exact !== undefined) return exact;
  const wordCount = (text: string): number => text.split(/\s+/).length;
  return [...spellings].find(([key]) => {
    // Tajik ӣ turns to и before a suffix, and is another word otherwise.
    if (from === "tg")
      return hasSuffix
        ? /[^и]$/i.test(found) || /[иӣ]$/i.test(key)
        : key.at(-1)?.toLowerCase() === found.at(-1)?.toLowerCase();
    // A space may stand for a half-space, or for nothing after a letter that never joins, but parts no other word.
    return wordCount(found) <= key.split(/[\s\u200c]|(?<=[ادذرزژو])(?=آ)/).length;
  })?.[1];
}

/** The edit that puts a Farsi spelling in place of the engine's, joined to the suffix as its last letter needs. */
function toFarsi(spelling: string, start: number, end: number, text: string, suffix: string): Edit {
  const tail = text.slice(end, end + 3).replace(ZWNJ, "");
  const apart =
    suffix !== "" && (/^(?:ҳо|тар)/.test(suffix) || (spelling.endsWith("ه") && /^[ای]/.test(tail)));
  const join = apart && joinsForward(spelling.at(-1)!) ? ZWNJ : "";
  return { start, end: text[end] === ZWNJ ? end + 1 : end, text: spelling + join };
}

/** The edit that puts a Tajik spelling in place of the engine's, keeping the ezafe or suffix that the engine read. */
function toTajik(
  spelling: string,
  start: number,
  lastLetter: number,
  end: number,
  text: string,
  suffix: string,
): Edit | undefined {
  // A letter's label holds the short vowel after it, which belongs to what follows the key.
  const vowel = /(?<=[^ -])[аиуе]$/.exec(text.slice(lastLetter, end))?.[0] ?? "";
  REST_OF_WORD.lastIndex = end;
  const rest = REST_OF_WORD.exec(text)![0];
  if (suffix && !SUFFIX_CHAIN.tg.test(vowel + rest)) return undefined;
  const kept = suffix || (vowel === "и" && !spelling.endsWith("и")) ? vowel : "";
  return { start, end, text: (kept + rest ? spelling.replace(/ӣ$/, "и") : spelling) + kept };
}

/**
 * Checks a user's lexicon, and gives the step that makes it win over an engine. The engine still reads the
 * whole sentence, and its suffixes and ezafes are kept.
 */
export function compileLexicon(
  lexicon: Lexicon,
): (segment: string, conversion: Conversion, to: Language) => Conversion {
  const entries = entriesOf(lexicon);
  const roots = { fa: plant(entries, "fa"), tg: plant(entries, "tg") };

  function editAt(segment: string, start: number, { text, alignment }: Conversion, to: Language) {
    const from = otherLanguage(to);
    for (const { end, spellings } of matchesAt(roots[from], segment, start, from)) {
      if (!alignment)
        throw new DabiraError("INVALID_OPTION", "A lexicon needs an engine that gives its alignment.");
      REST_OF_WORD.lastIndex = end;
      const rest = IN_WORD.test(segment[end - 1]!) ? REST_OF_WORD.exec(segment)![0] : "";
      const suffix = rest.replace(UNWRITTEN, "").toLowerCase();
      if (suffix && (end - start < SHORTEST_STEM || !SUFFIX_CHAIN[from].test(suffix))) continue;
      const spelling = spellingFor(segment.slice(start, end), spellings, suffix !== "", from);
      if (spelling === undefined) continue;

      let lastLetter = end - 1;
      while (MARKS.test(segment[lastLetter]!)) lastLetter--;
      const edit =
        to === "fa"
          ? toFarsi(spelling, alignment[start]!, alignment[end]!, text, suffix)
          : toTajik(spelling, alignment[start]!, alignment[lastLetter]!, alignment[end]!, text, suffix);
      if (edit) return { edit, start, end: end + rest.length };
    }
    return undefined;
  }

  return (segment, conversion, to) => {
    const found: { edit: Edit; start: number; end: number }[] = [];
    for (let at = 0; at < segment.length; at++) {
      if (IN_WORD.test(segment.charAt(at - 1)) || !fold(segment[at]!, otherLanguage(to)).trim()) continue;
      const match = editAt(segment, at, conversion, to);
      if (!match) continue;
      found.push(match);
      at = match.end - 1;
    }
    if (found.length === 0) return conversion;
    const edited = editConversion(
      conversion,
      found.map(({ edit }) => edit),
    );
    return { ...edited, words: conversion.words && settle(conversion.words, found) };
  };
}

/** Each stretch that the lexicon decided becomes one word, of which there is no doubt. */
function settle(words: readonly WordChoice[], decided: readonly Range[]): WordChoice[] {
  const settled: WordChoice[] = [];
  let next = 0;
  for (const word of words) {
    while (decided[next] && decided[next]!.end <= word.start) next++;
    const range = decided[next];
    if (!range || range.start >= word.end) settled.push(word);
    else if (range.start < (settled.at(-1)?.end ?? 0)) settled.at(-1)!.end = word.end;
    else settled.push({ ...word, confidence: 1, alternatives: [] });
  }
  return settled;
}
