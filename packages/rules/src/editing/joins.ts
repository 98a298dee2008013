// Where an engine joins two Farsi words into one Tajik word, the joint has a spelling of its own.
import { type Conversion, type Edit, matchesOf } from "@dabira/core/internal";
import { isLetter } from "../tagging/symbols.ts";

const VOWEL = /[аеёиӣоуӯэюя]/i;
const POSSESSIVE = /\u200c(?<=[هی].)[متش]ان(?![\p{L}\u200c])/gu;

export function mendJoins(segment: string, { text, alignment }: Conversion, edits: Edit[]): void {
  // The conjunction is ва on its own, and -у or -ву on the word before it.
  for (let at = segment.indexOf(" و "); at > 0; at = segment.indexOf(" و ", at + 1)) {
    const [start, end] = [alignment![at + 1]!, alignment![at + 2]!];
    const before = text.charAt(start - 1);
    const isApart = text.startsWith("ва", start);
    if (isApart && isLetter(before)) edits.push({ start, end, text: VOWEL.test(before) ? "ву" : "у" });
    else if (!isApart && before === " " && /^(?:в?у|ю) /.test(text.slice(start, end + 1)))
      edits.push({ start, end, text: "ва" });
  }
  // Farsi does not write the а of -амон, -атон and -ашон: خانه‌مان is хонаамон.
  for (const { index } of matchesOf(segment, POSSESSIVE)) {
    const start = alignment![index + 1]!;
    const joint = text.slice(Math.max(0, start - 2), start + 1);
    if (/[аиӣя][мтш]$/.test(joint) && !/^(?:[аиӣя]а|ҳа)/.test(joint))
      edits.push({ start, end: start, text: "а" });
  }
}
