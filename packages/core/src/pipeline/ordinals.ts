import { type Conversion, editConversion } from "../engine.ts";
import type { Language } from "../language.ts";
import { type Edit, matchesOf } from "../mapped-text.ts";

/** The ordinal ending of a number in digits, by the language written. The group is the longer form, -ин. */
const ENDINGS = {
  fa: /(?:[-–](?<=\p{Nd}.)| [-–] (?<=\p{Nd}...))[ую]м(ин)?и?(?=(?:ро|у)?(?!\p{L}))/giu,
  tg: /(?<=[\d۰-۹])(?:[ \u200c-]?ام|[ \u200c-]?م(?=ین))(ین)?(?!\p{L})/gu,
};

/** Writes 5-ум as ۵ام and back. Corpora spell ordinals out or drop the ending, so no engine learns this. */
export function writeOrdinals(segment: string, conversion: Conversion, to: Language): Conversion {
  const { text, alignment } = conversion;
  if (!alignment) return conversion;
  const edits = matchesOf(segment, ENDINGS[to]).map(({ 0: ending, 1: isLong, index }): Edit => {
    const [start, end] = [alignment[index]!, alignment[index + ending.length]!];
    // The space before را or و may be missing, or be among the letters that go.
    const gap = /[رو]/.test(text.charAt(end)) ? " " : "";
    if (to === "fa") return { start, end, text: (isLong ? "امین" : "ام") + gap };
    return { start, end, text: `-ум${isLong ? "ин" : ""}${text[end - 1] === "и" ? "и" : ""}` };
  });
  return editConversion(conversion, edits);
}
