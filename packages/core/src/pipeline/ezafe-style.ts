import { type Conversion, editConversion } from "../engine.ts";
import { ZWNJ } from "../letters.ts";
import type { Edit } from "../mapped-text.ts";

const SIGNS = { none: "", hamza: "\u0654", yeh: `${ZWNJ}ی` };

/** How Farsi output writes the ezafe after a silent ه: خانه, خانهٔ or خانه‌ی. */
export type EzafeStyle = keyof typeof SIGNS;
export const EZAFE_STYLES = Object.keys(SIGNS) as EzafeStyle[];

const EZAFE_AFTER_VOWEL = /[ая]и(?!\p{L})/giu;

/** Engines leave this ezafe unwritten; the Tajik shows where it belongs. */
export function writeEzafe(tajik: string, conversion: Conversion, style: EzafeStyle): Conversion {
  const { text, alignment } = conversion;
  if (style === "none" || !alignment) return conversion;
  const edits: Edit[] = [];
  for (const { index } of tajik.matchAll(EZAFE_AFTER_VOWEL)) {
    const end = alignment[index + 2]!;
    if (text[end - 1] === "ه") edits.push({ start: end, end, text: SIGNS[style] });
  }
  return editConversion(conversion, edits);
}
