// A Tajik compound is one word, but engines learn from corpora that type its Farsi with a space, or with nothing.
import { type Conversion, type Edit, joinsForward, ZWNJ } from "@dabira/core/internal";

/** Second halves that cannot stand alone: нишондиҳанда is نشان‌دهنده. */
const BOUND_HALVES = ["кунанда", "диҳанда", "шаванда", "ёбанда", "гиранда", "шави", "шавӣ"];
/** Suffixes that often follow a silent ه: тамғанок is تمغه‌ناک. */
const AFTER_HEH = ["нок", "ча", "ҷон"];
const SECOND_HALF = new RegExp(`(?<=...)(?:${BOUND_HALVES.join("|")}|(?<=а)(?:${AFTER_HEH.join("|")}))`);

export const JOINT_CLUES = [...BOUND_HALVES, ...AFTER_HEH.map((suffix) => `а${suffix}`)];

/** Where the second half starts in a word in small letters, or 0. */
export const jointOf = (word: string): number => Math.max(0, word.search(SECOND_HALF));

/** Puts a half-space at a compound's joint, if the engine wrote a space there or joined a silent ه. */
export function closeJoint(
  segment: string,
  { text, alignment }: Conversion,
  joint: number,
  edits: Edit[],
): void {
  const at = alignment![joint]!;
  const start = text[at] === " " ? at : at - 1;
  const isSilentHeh = segment[joint - 1] === "а" && text.slice(alignment![joint - 1], at) === "ه";
  if (text[start] === " ")
    edits.push({ start, end: start + 1, text: joinsForward(text[start - 1]!) ? ZWNJ : "" });
  else if (isSilentHeh && text[at] !== ZWNJ) edits.push({ start: at, end: at, text: ZWNJ });
}
