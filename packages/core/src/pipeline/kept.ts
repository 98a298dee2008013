import { blocksOf } from "../blocks.ts";
import type { Language } from "../language.ts";
import { SCRIPT_LETTERS } from "../letters.ts";
import { matchesOf, originOf, type Range } from "../mapped-text.ts";
import { LITERAL, MASKS } from "../spans.ts";
import { prepare } from "./prepare.ts";

/** A part of a text that is left as it is, though it has letters of the script being converted. */
export interface Kept extends Range {
  /** `syntax` is a link, a path, a placeholder, template code or a formula. */
  why: "syntax" | "other-language";
}

const HAS_LETTER = { fa: new RegExp(`[${SCRIPT_LETTERS.fa}]`), tg: new RegExp(`[${SCRIPT_LETTERS.tg}]`) };

/** What converting a text from this language leaves unconverted, in order. It needs no engine. */
export function findKept(text: string, from: Language): Kept[] {
  const kept: Kept[] = [];
  let done = 0;
  for (const block of blocksOf(text)) {
    for (const line of prepare(block, from)) {
      for (const { 0: mask, index } of matchesOf(line.segment.text, MASKS)) {
        const start = done + line.start + originOf(line.segment, index);
        const end = done + line.start + originOf(line.segment, index + 1);
        if (!HAS_LETTER[from].test(text.slice(start, end))) continue;
        kept.push({ start, end, why: mask === LITERAL ? "syntax" : "other-language" });
      }
    }
    done += block.length;
  }
  return kept;
}
