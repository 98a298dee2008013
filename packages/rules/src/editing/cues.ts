import { bare, LITERAL, type Range } from "@dabira/core/internal";

/** Far enough to hold the longest cue. */
const REACH = 24;
const NUMBER_BEFORE = new RegExp(`[\\p{Nd}${LITERAL}]$`, "u");
const ORDINAL_BEFORE =
  /(?:\p{Nd}ام|اول|یکم|دوم|سوم|چهارم|پنجم|ششم|هفتم|هشتم|نهم|دهم|بیستم|سیام|[\p{L}-][ую]ми)$/u;
const NUMBER_AFTER = new RegExp(`^[\\p{Nd}${LITERAL}]`, "u");
const LETTER = /\p{L}/u;

/**
 * Whether a word has one of its cues beside it. In a cue, `_` is the word itself: `ماه_` must come before it,
 * and `_سال` after. `#` is a number, `N` an ordinal, and `A` a word with a capital.
 * The cue `a` is the word's own first letter being small.
 */
export function hasCue(cues: readonly string[], segment: string, { start, end }: Range): boolean {
  const before = bare(segment.slice(Math.max(0, start - REACH), start)).trimEnd();
  const after = segment.slice(end, end + REACH).trimStart();
  const plainAfter = bare(after);
  return cues.some((cue) => {
    if (cue === "a") return /\p{Ll}/u.test(segment[start]!);
    if (cue === "#_") return NUMBER_BEFORE.test(before);
    if (cue === "N_") return ORDINAL_BEFORE.test(before);
    if (cue === "_#") return NUMBER_AFTER.test(after);
    if (cue === "_A") return /^\p{Lu}/u.test(after);
    const word = cue.replace("_", "");
    return cue.startsWith("_")
      ? plainAfter.startsWith(word) && !LETTER.test(plainAfter.charAt(word.length))
      : before.endsWith(word) && !LETTER.test(before.charAt(before.length - word.length - 1));
  });
}
