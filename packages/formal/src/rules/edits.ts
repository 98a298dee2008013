import { type Edit, type Line, originOf, type Reading } from "@dabira/core/internal";
import type { Choice } from "./choice.ts";
import { asSpeech } from "./context.ts";
import type { EditKind } from "./parse.ts";
import { toPieces } from "./pieces.ts";
import { type FormalReading, KEEP, type Reader } from "./readings.ts";
import { keyOf } from "./spelling.ts";

/** An edit, placed in the line as it was typed. */
export interface LineEdit extends Edit {
  kind: EditKind;
  confidence: number;
  alternatives: Reading[];
}

/** Mending a spelling does not make a line colloquial. */
export const isColloquial = ({ label, kind }: FormalReading): boolean =>
  label !== KEEP && kind !== "spelling";

/** One edit this sure marks its line as colloquial. */
const SURE = 2 / 3;

function withoutMending(choice: Choice): Choice {
  const kept = choice.readings.filter(({ reading }) => reading.label === KEEP);
  return choice.readings[0]?.reading.kind === "spelling" && kept.length > 0
    ? { ...choice, readings: kept }
    : choice;
}

/** Invisible characters after a word are no part of it. */
const TRAILING = /(?<![\p{Cf}\p{Cc}¬])[\p{Cf}\p{Cc}¬]+$/u;
/** Inside a word it stands for a half-space, which normalization would lose. */
const DIRECTION_MARK = /\u200e/;

/**
 * Turns a line's choices into edits. A colloquial line also gets the standard letters, spaces and half-spaces.
 * A formal one keeps its own, but for a half-space inside a word.
 */
export function editLine(line: Line, choices: readonly Choice[], reader: Reader): LineEdit[] {
  const isSpoken = choices.some(
    ({ readings: [best] }) => best && isColloquial(best.reading) && best.confidence > SURE,
  );
  const pieces = isSpoken
    ? toPieces(line.segment.text, asSpeech(choices, reader), reader.lexicon)
    : toPieces(line.segment.text, choices.map(withoutMending));
  return pieces.flatMap((piece) => {
    const { text, kind, confidence, alternatives } = piece;
    if (!piece.isWord) return [];
    const start = originOf(line.segment, piece.start);
    const typed = line.original.slice(start, originOf(line.segment, piece.end)).replace(TRAILING, "");
    if (text === typed || (!kind && (isSpoken ? DIRECTION_MARK.test(typed) : keyOf(text) !== typed)))
      return [];
    return { start, end: start + typed.length, text, kind: kind ?? "spelling", confidence, alternatives };
  });
}
