import { ALPHABET, FARSI_MARKS, otherLanguage, testAt, ZWNJ } from "@dabira/core/internal";
import { toSymbols } from "@dabira/rules/internal";
import { JOINT_GAP } from "./joints.ts";
import type { LiteModel } from "./model.ts";
import { type Gap, toGap } from "./tokens.ts";

/** A gap with what it takes to write it. */
export interface SourceGap extends Gap {
  /** The text that is copied, and where each of its source characters ends in it. */
  copied: string;
  ends: number[];
  /** The text of its open symbol, and the outputs that it can have. */
  rest: string;
  outputs: string[] | undefined;
}

const isMarkAt = /* @__PURE__ */ testAt(new RegExp(`[${FARSI_MARKS}]`));

export function readGap(text: string, model: LiteModel, opensLine: boolean, endsLine: boolean): SourceGap {
  const from = otherLanguage(model.to);
  // What a space or a hyphen is depends on whether a letter stands on each side.
  const before = opensLine ? "" : ALPHABET[from][0]!;
  const after = endsLine ? "" : ALPHABET[from][0]!;
  const symbols = toSymbols(before + text + after, from);
  const end = symbols.text.length - after.length;
  const { asBefore, asAfter, open, kind } = toGap(symbols.text.slice(before.length, end));
  const length = open ? symbols.starts[end - 1]! - before.length : text.length;
  let copied = "";
  const ends: number[] = [];
  for (let at = 0; at < length; at++) {
    // A vowel mark with no letter to sit on has no place in Tajik.
    if (from === "tg" || !isMarkAt(text, at)) copied += text[at];
    ends.push(copied.length);
  }
  return {
    asBefore,
    asAfter,
    open,
    kind,
    copied,
    ends,
    rest: text.slice(length),
    outputs: open ? model.gaps[open] : undefined,
  };
}

/** It has no outputs in a model that did not learn to read a `JOINT`. */
export function jointOf(model: LiteModel): SourceGap {
  const { asBefore, asAfter, open, kind } = JOINT_GAP;
  return { asBefore, asAfter, open, kind, copied: "", ends: [], rest: ZWNJ, outputs: model.gaps[ZWNJ] };
}
