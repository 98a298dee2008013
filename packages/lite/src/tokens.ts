import { LOOSE_GAP } from "@dabira/rules/internal";
import { hashOf } from "./hash.ts";
import type { Repertoire } from "./model.ts";
import { Word } from "./word-store.ts";

/** What lies past the edge of a line or a sentence. */
export const EDGE: Word = /* @__PURE__ */ new Word();

/** All that stands between two words. */
export interface Gap {
  /** What the word after it, and the word before it, see in place of each other. Missing for a plain space. */
  asBefore: Word | undefined;
  asAfter: Word | undefined;
  /** Its last symbol, if the other script may write that another way. */
  open: string | undefined;
  /** Keeps the features of each open symbol apart. */
  kind: number;
}

const SPACES = /[ _·-]/g;

export function toGap(symbols: string): Gap {
  const end = symbols.charAt(symbols.length - 1);
  const open = end === " " || end === "-" || end === LOOSE_GAP ? end : undefined;
  const kind = open ? open.charCodeAt(0) * 64 : 0;
  const marks = symbols.replace(SPACES, "");
  if (!marks)
    return { asBefore: symbols ? undefined : EDGE, asAfter: symbols ? undefined : EDGE, open, kind };
  // No word sees past a stop, so a text can be cut there.
  const asBefore = /[.?][)"]*$/.test(marks.slice(-3)) ? EDGE : Word.ofMark(marks.slice(-1));
  return { asBefore, asAfter: Word.ofMark(marks[0]!), open, kind };
}

/**
 * Parts the Tajik of a word's last letter into what the word decides and what the sentence does: an ezafe or,
 * for ی, which of ӣ, е, й and the ezafe it is.
 */
export function splitEnding(letter: string, output: string): [own: string, ending: string] {
  const at = output.search(letter === "ی" ? /[иӣей]*$/ : /и?$/);
  return [output.slice(0, at), output.slice(at)];
}

const YEH = /* @__PURE__ */ hashOf("ی");
const EZAFE_OR_NONE = ["", "и"];

export const endsInYeh = (word: Word): boolean => word.last1 === YEH;

export const endingsOf = ({ yehEndings }: Repertoire, isYeh: boolean): readonly string[] =>
  isYeh ? yehEndings : EZAFE_OR_NONE;
