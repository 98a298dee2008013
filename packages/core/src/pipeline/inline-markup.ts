// A tag or a menu accelerator can stand inside a word, or between a word and a suffix that the other script
// joins to it. So they are lifted out before the engine reads a line, and put back by its alignment.
import type { Language } from "../language.ts";
import { LETTERS, ZWNJ } from "../letters.ts";
import { type Edit, editMapped, follower, type MappedText, matchesOf, originOf } from "../mapped-text.ts";
import { mayHave, signOf } from "../signs.ts";
import { FOREIGN, LITERAL } from "../spans.ts";

/** Markup that was lifted out, by its place in the original line. */
export interface Lifted extends Edit {
  /** Where it starts in the output, once it is back. */
  placed?: number;
}

const INLINE = "[abisu]|em|strong|span|font|mark|small|big|tt|ins|del|abbr|cite|bold|italic|link|\\d+";
const INLINE_TAG = new RegExp(`^(?:</?(?:${INLINE})(?: [^<>]*)?(?<!/)>|\\[/?[bisu]\\])$`, "i");
/** Links and spans side by side are as often two words, parted by their style. */
const SIDE_BY_SIDE = /<\/(a|span)><\1[ >]/iy;

const EITHER = `${LETTERS.fa}${LETTERS.tg}`;
/** The mark of Windows and Qt, of GTK, or of LibreOffice. Before a capital it parts two words. */
const ACCELERATOR = new RegExp(`(?<=[${EITHER}])[&_~](?=[${EITHER}])(?!(?<=\\p{Ll}.)\\p{Lu})`, "gu");
const CANDIDATE = new RegExp(`${LITERAL}|${ACCELERATOR.source}`, "gu");
const MARKUP = signOf(/[<[&_~]/);

/** A string has one accelerator at most. More underscores, or a hashtag, join words. */
const isAccelerator = (mark: string, text: string): boolean =>
  text.indexOf(mark) === text.lastIndexOf(mark) && !(mark === "_" && text.includes("#"));

/** Takes inline tags and an accelerator out of a segment. */
export function liftMarkup(segment: MappedText, original: string): [MappedText, Lifted[]] | undefined {
  if (!mayHave(segment, MARKUP)) return undefined;
  const lifted: Lifted[] = [];
  const cuts: Edit[] = [];
  for (const { 0: mark, index } of matchesOf(segment.text, CANDIDATE)) {
    const [start, end] = [originOf(segment, index), originOf(segment, index + 1)];
    const text = original.slice(start, end);
    SIDE_BY_SIDE.lastIndex = start;
    const isMarkup =
      mark === LITERAL
        ? INLINE_TAG.test(text) && !SIDE_BY_SIDE.test(original)
        : isAccelerator(mark, segment.text);
    // What is cut after a mask would come back as a part of it.
    const before = segment.text[index - 1];
    const followsMask = (before === LITERAL || before === FOREIGN) && cuts.at(-1)?.end !== index;
    if (!isMarkup || followsMask) continue;
    lifted.push({ start, end, text: mark === LITERAL ? text : mark });
    cuts.push({ start: index, end: index + 1, text: "" });
  }
  return lifted.length > 0 ? [editMapped(segment, cuts), lifted] : undefined;
}

const IS_LETTER: Record<Language, RegExp> = {
  fa: new RegExp(`[${LETTERS.fa}]`),
  tg: new RegExp(`[${LETTERS.tg}]`),
};
const isGap = (unit: string | undefined): boolean => unit === " " || unit === ZWNJ;

/** Moves a cut in the converted text to where this markup belongs. `before` and `after` were its neighbours. */
function settle(
  markup: string,
  cut: number,
  text: string,
  [before, after]: (string | undefined)[],
  to: Language,
): number {
  if (markup.length === 1) {
    // An accelerator needs a letter of its own word after it.
    if (IS_LETTER[to].test(text.charAt(cut))) return cut;
    if (text[cut] === ZWNJ) return cut + 1;
    return IS_LETTER[to].test(text.charAt(cut - 1)) ? cut - 1 : cut;
  }
  // A new gap goes outside the tags.
  if (markup[1] === "/") return isGap(text[cut - 1]) && !isGap(before) ? cut - 1 : cut;
  return isGap(text[cut]) && !isGap(after) ? cut + 1 : cut;
}

/** Puts markup back into `output`, whose offsets are into `converted`, and notes where each piece went. */
export function placeMarkup(
  lifted: readonly Lifted[],
  segment: MappedText,
  converted: { text: string; alignment: Uint32Array },
  output: MappedText,
  to: Language,
): MappedText {
  const [inSegment, inOutput] = [follower(segment), follower(output)];
  let [least, growth] = [0, 0];
  const edits = lifted.map((markup): Edit => {
    const at = inSegment(markup.start);
    const cut = Math.min(converted.alignment[at]!, converted.text.length);
    least = Math.max(
      least,
      settle(markup.text, cut, converted.text, [segment.text[at - 1], segment.text[at]], to),
    );
    const start = inOutput(least);
    markup.placed = start + growth;
    growth += markup.text.length;
    return { start, end: start, text: markup.text };
  });
  return editMapped(output, edits);
}
