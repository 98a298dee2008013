import type { Conversion } from "../engine.ts";
import { DabiraError } from "../errors.ts";
import { otherLanguage } from "../language.ts";
import { applyEdits, type Edit } from "../mapped-text.ts";
import { vocabularyOf } from "../words/vocabulary.ts";
import { type FinishedLine, finishLine, type Style } from "./finish.ts";
import { type Line, prepare } from "./prepare.ts";

/** A text on its way through an engine. Both ends are pure, so synchronous callers use them too. */
export interface Job {
  text: string;
  /** The lines that are not empty, with or without letters. */
  lines: readonly Line[];
  /** What to give the engine. */
  segments: string[];
  /** Takes the engine's answers, one for each segment. */
  finish(answers: readonly Conversion[]): { text: string; lines: FinishedLine[] };
}

/** Corrects the letters of a segment before the engine reads it. Its length must stay. */
export type Mend = (segment: string) => string;

function mendLine(line: Line, mend: Mend): void {
  const text = mend(line.segment.text);
  if (text === line.segment.text) return;
  line.typed = line.segment.text;
  line.segment = { ...line.segment, text };
}

export function createJob(text: string, style: Style, mend?: Mend): Job {
  const from = otherLanguage(style.to);
  const prepared = prepare(text, from);
  const segments: string[] = [];
  for (const line of prepared) {
    if (!line.hasLetters) continue;
    if (mend) mendLine(line, mend);
    segments.push(line.segment.text);
  }
  return {
    text,
    lines: prepared,
    segments,
    finish(answers) {
      if (answers.length !== segments.length) {
        throw new DabiraError(
          "ENGINE_FAILED",
          `The engine gave ${answers.length} answers for ${segments.length} lines.`,
        );
      }
      let next = 0;
      const lines: FinishedLine[] = [];
      const edits: Edit[] = [];
      for (const line of prepared) {
        const finished = finishLine(line, line.hasLetters ? answers[next++] : undefined, style);
        lines.push(finished);
        edits.push({ start: line.start, end: line.start + line.original.length, text: finished.output.text });
      }
      vocabularyOf(from).forgetLines();
      return { text: applyEdits(text, edits), lines };
    },
  };
}
