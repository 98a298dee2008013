// A Tajik compound is one word, but engines learn from corpora that type its Farsi with a space.
import { type Conversion, type Edit, joinsForward, ZWNJ } from "@dabira/core/internal";

/** Second halves that cannot stand alone: нишондиҳанда is نشان‌دهنده. */
export const BOUND_HALVES = ["кунанда", "диҳанда", "шаванда", "ёбанда", "гиранда", "шави", "шавӣ"];
const BOUND_HALF = new RegExp(`(?<=...)(?:${BOUND_HALVES.join("|")})`);

/** Where the second half starts in a word in small letters, or 0. */
export const jointOf = (word: string): number => Math.max(0, word.search(BOUND_HALF));

/** Puts a half-space at a compound's joint, if the engine wrote a space there. */
export function closeJoint({ text, alignment }: Conversion, joint: number, edits: Edit[]): void {
  const at = alignment![joint]!;
  const start = text[at] === " " ? at : at - 1;
  if (text[start] === " ")
    edits.push({ start, end: start + 1, text: joinsForward(text[start - 1]!) ? ZWNJ : "" });
}
