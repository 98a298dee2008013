import type { Edit, Range } from "@dabira/core/internal";
import { insertion, type Outcome } from "../../text/part.ts";
import { Passage, type Piece } from "../../text/passage.ts";
import { LETTER } from "../../text/scripts.ts";
import type { Syntax } from "../../text/syntax.ts";

/** A dash or a voice opens another speaker's line. Any other line carries on the one above. */
const NEW_SPEAKER = /^(?:<[^<>]*>|\{[^{}]*\}|[\s\u200e\u200f\u202a-\u202e])*(?:[-–—]|<v[ .])/;

/**
 * For players that lay every line out left to right, Farsi is typed with its closing mark first and its opening
 * dash last, so that they are drawn where they belong.
 */
const MARK_FIRST = /^([\s\u200e\u200f\u202a-\u202e]*)([.!،؛:…؟?]+ ?)(?![\d۰-۹])/;
const DASH_LAST = / ?[-–—]\s*$/;
const MARK_LAST = /[.!…]\s*$/;
const ELLIPSIS = /^(?:\.{2,}|…)/;

/** A line of a cue, with the stretches of text between its tags. */
export interface CueLine extends Range {
  texts: (Range & { depth: number })[];
  /** It is the first of its cue. */
  isFirst: boolean;
}

/** The marks of a line that are typed at the wrong end. */
function misplaced(source: string, { texts }: CueLine): { mark?: Range; dash?: Range; isClosed: boolean } {
  const [first, last] = [texts[0], texts.at(-1)];
  if (!first || !last || !LETTER.fa.test(source.slice(first.start, last.end))) return { isClosed: false };
  const [head, tail] = [source.slice(first.start, first.end), source.slice(last.start, last.end)];
  if (MARK_LAST.test(tail.slice(-20))) return { isClosed: true };
  const [, before, mark] = MARK_FIRST.exec(head) ?? [];
  const [dash] = /^\s*[-–—]/.test(head) ? [] : (DASH_LAST.exec(tail.slice(-20)) ?? []);
  return {
    isClosed: false,
    mark: mark
      ? { start: first.start + before!.length, end: first.start + before!.length + mark.length }
      : undefined,
    dash: dash ? { start: last.end - dash.length, end: last.end } : undefined,
  };
}

/** The passages of a file's cues, and the edits that put marks in the order in which Tajik is read. */
export function readCues(
  source: string,
  lines: readonly CueLine[],
  syntax: Syntax,
): { passages: Passage[]; reorder(outcome: Outcome): Edit[] } {
  const marks = lines.map((line) => misplaced(source, line));
  const isEllipsis = (mark: Range): boolean => ELLIPSIS.test(source.slice(mark.start, mark.end));
  // An ellipsis can open a line, and a dash can end one, so these are moved only where other marks show the habit.
  const isHabit =
    marks.filter(({ mark }) => mark && !isEllipsis(mark)).length >
    marks.filter(({ isClosed }) => isClosed).length;
  const passages: Passage[] = [];
  const moves: { passage: Passage; piece: Piece; to: number; spell(text: string): string }[] = [];

  for (const [at, line] of lines.entries()) {
    const isCarriedOn = !line.isFirst && !NEW_SPEAKER.test(source.slice(line.start, line.end));
    if (isCarriedOn) passages.at(-1)!.addCoded(lines[at - 1]!.end, line.start, " ");
    else passages.push(new Passage(source, syntax));
    const passage = passages.at(-1)!;
    // After a comma, a cue goes on with the sentence of the one before.
    passage.isTitle = !/[,،]\s*$/.test(passages.at(-2)?.text ?? "");
    const found = marks[at]!;
    const mark = found.mark && (isHabit || !isEllipsis(found.mark)) ? found.mark : undefined;
    const dash = isHabit ? found.dash : undefined;
    for (const [nth, { start, end, depth }] of line.texts.entries()) {
      passage.depth = depth;
      const stop = dash && nth === line.texts.length - 1 ? dash.start : end;
      if (mark && nth === 0) passage.add(start, mark.start).add(mark.end, stop);
      else passage.add(start, stop);
    }
    if (mark) {
      const piece = passage.add(mark.start, mark.end).pieces.at(-1)!;
      moves.push({
        passage,
        piece,
        to: dash?.start ?? line.texts.at(-1)!.end,
        spell: (text) => text.trimEnd(),
      });
    }
    if (dash) {
      const piece = passage.add(dash.start, dash.end).pieces.at(-1)!;
      moves.push({ passage, piece, to: line.texts[0]!.start, spell: (text) => `${text.trim()} ` });
    }
  }

  return {
    passages,
    reorder: ({ to }) =>
      moves.flatMap(({ passage, piece, to: place, spell }) => {
        if (to !== "tg" || !passage.isChanged) return [];
        const text = spell(piece.written ?? passage.sourceOf(piece));
        piece.written = "";
        return insertion(place, text);
      }),
  };
}

/** The stretches of a line between the matches of `tags`. `step` tells how a tag changes the depth of markup. */
export function textsBetween(
  source: string,
  line: Range,
  tags: RegExp,
  step: (tag: string) => number,
): CueLine["texts"] {
  const texts: CueLine["texts"] = [];
  let [start, depth] = [line.start, 0];
  for (const { 0: tag, index } of source.slice(line.start, line.end).matchAll(tags)) {
    texts.push({ start, end: line.start + index, depth });
    depth += step(tag);
    start = line.start + index + tag.length;
  }
  texts.push({ start, end: line.end, depth });
  return texts.filter(({ start, end }) => start < end);
}
