import {
  DabiraError,
  describe,
  detectLanguage,
  FARSI_MARKS,
  hasLostLetters,
  type Language,
  type Lexicon,
  LOST_LETTERS,
  testAt,
  toSegment,
  ZWNJ,
} from "@dabira/core/internal";

/** A letter tree of the keys, so that a text is searched once however many there are. */
export interface Branch {
  next: Map<string, Branch>;
  /** The keys that end here as they were typed, with their spellings. They differ in capitals or vowel marks. */
  spellings?: Map<string, string>;
}

export const MARK = new RegExp(`[${FARSI_MARKS}]`);
export const isMarkAt = testAt(MARK);

/** A character as keys are compared, or nothing if it is ignored. Farsi words part or join as the typist likes. */
function fold(char: string, from: Language): string {
  if (from === "tg") return char === "ӣ" || char === "Ӣ" ? "и" : /\s/.test(char) ? " " : char.toLowerCase();
  return char === ZWNJ || /\s/.test(char) || MARK.test(char) ? "" : char;
}

export function entriesOf(lexicon: Lexicon): [string, string][] {
  const entries: [unknown, unknown][] = lexicon instanceof Map ? [...lexicon] : Object.entries(lexicon);
  return entries.map(([key, spelling]) => {
    // A key may be a question.
    if (hasLostLetters(String(spelling), String(key)) || hasLostLetters(String(key), "؟")) {
      const entry = `${describe(key)}: ${describe(spelling)}`;
      throw new DabiraError("INVALID_OPTION", `The lexicon's entry ${entry} ${LOST_LETTERS}.`);
    }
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

export function plant(entries: readonly [string, string][], from: Language): Branch {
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
export function matchesAt(root: Branch, segment: string, start: number, from: Language) {
  if (!fold(segment[start]!, from).trim()) return [];
  const matches: { end: number; spellings: Map<string, string> }[] = [];
  let branch: Branch | undefined = root;
  for (let at = start; branch && at < segment.length; at++) {
    const char = fold(segment[at]!, from);
    if (!char || (char === " " && /\s/.test(segment.charAt(at - 1)))) continue;
    branch = branch.next.get(char);
    while (MARK.test(segment.charAt(at + 1))) at++;
    if (branch?.spellings) matches.unshift({ end: at + 1, spellings: branch.spellings });
  }
  return matches;
}

/** The caller's spelling of a key, where the text has that key and not a word that only looks like it. */
export function spellingFor(
  found: string,
  spellings: Map<string, string>,
  hasSuffix: boolean,
  from: Language,
): string | undefined {
  const fits = (key: string): boolean => {
    // A space may stand for a half-space, or for nothing before آ, but parts no other word.
    if (from === "fa") return found.split(/\s+/).length <= key.split(/[\s\u200c]|(?=آ)/).length;
    // Tajik ӣ turns to и before a suffix. Without one, the two make different words.
    return hasSuffix || key.slice(-1).toLowerCase() === found.slice(-1).toLowerCase();
  };
  return spellings.get(found) ?? [...spellings].find(([key]) => fits(key))?.[1];
}
