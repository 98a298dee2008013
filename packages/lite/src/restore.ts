import {
  applyEdits,
  type Edit,
  matchesOf,
  NEAREST,
  originOf,
  type Planner,
  prepare,
} from "@dabira/core/internal";
import { TAJIK_ONLY } from "@dabira/rules/internal";
import model from "../models/letters.tsv";
import { parseLetterModel } from "./typed/model.ts";
import { restoringPlanner } from "./typed/planner.ts";
import { Restorer } from "./typed/restorer.ts";

let restorer: Restorer | undefined;

/** A normalized line of Tajik with the letters that a Russian keyboard lacks. The model is opened at its first use. */
export function restoreLine(line: string, isEager?: boolean): string {
  restorer ??= new Restorer(parseLetterModel(model));
  return restorer.restore(line, isEager);
}

/** The steps around a synchronous engine that reads Tajik. */
export const planner: Planner = /* @__PURE__ */ restoringPlanner(() => restoreLine);

const RESTORED = new RegExp(`[${TAJIK_ONLY}ъЪ]`, "g");
const MARK = /\p{M}/u;

/** Restores a text as its owner has it: one letter for another, with nothing else normalized. */
export function restoreText(text: string): string {
  const edits: Edit[] = [];
  for (const { segment, start: lineStart, hasLetters } of prepare(text, "tg")) {
    for (const { 0: letter, index } of hasLetters ? matchesOf(restoreLine(segment.text), RESTORED) : []) {
      const start = lineStart + originOf(segment, index);
      // A letter of another alphabet stays, and so does one that is written with a mark of its own.
      if (text[start] === letter || NEAREST.tg.has(text[start]!) || MARK.test(text.charAt(start + 1)))
        continue;
      edits.push({ start, end: start + 1, text: letter });
    }
  }
  return applyEdits(text, edits);
}
