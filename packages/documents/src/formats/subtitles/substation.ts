// ASS and SSA.
import type { Range } from "@dabira/core/internal";
import { broken } from "../../errors.ts";
import type { Part } from "../../text/part.ts";
import { turnHeader } from "../../text/scripts.ts";
import { oneLine, type Syntax } from "../../text/syntax.ts";
import { linesOf } from "../lines.ts";
import { type CueLine, readCues, textsBetween } from "./cues.ts";

/** Every version has these many, unless its `Format` line says otherwise. The text is the last. */
const FIELDS = 10;

/** A drawing is written as text, from `{\p1}` to `{\p0}`. Whatever else is in braces is styling or a comment. */
const TAG = /\{(?=[^{}]*\\p[1-9])[^{}]*\}(?:[^{]|\{(?![^{}]*\\p0))*|\{[^{}]*\}/g;
const BREAK = /\{[^{}]*\}|\\[Nn]/g;

/** There are no escapes, so what would read as a tag gets a sign that looks like it. */
const TEXT: Syntax = {
  coded: /\\h/g,
  decode: () => "\u00a0",
  escape: (text) => oneLine(text).replaceAll("{", "(").replaceAll("}", ")").replaceAll("\\", "⧵"),
};

const stepOf = (tag: string): number => (/\\[bisu]1/.test(tag) ? 1 : /\\(?:[bisu]0|r)/.test(tag) ? -1 : 0);

function linesIn(source: string, { start, end }: Range): CueLine[] {
  const breaks = [...source.slice(start, end).matchAll(BREAK)].flatMap(({ 0: found, index }) =>
    found[0] === "{" ? [] : start + index,
  );
  return [...breaks, end].map((stop, at) => {
    const line = { start: at === 0 ? start : breaks[at - 1]! + 2, end: stop };
    return { ...line, texts: textsBetween(source, line, TAG, stepOf), isFirst: at === 0 };
  });
}

export function readSubStation(source: string): Part {
  const cues: CueLine[][] = [];
  let [section, fields, hasEvents] = ["", FIELDS, false];
  for (const [at, { text, start, end }] of linesOf(source).entries()) {
    section = /^\s*\[(.*)\]\s*$/.exec(text)?.[1]?.toLowerCase() ?? section;
    if (section !== "events") continue;
    hasEvents = true;
    if (/^\s*Format\s*:/i.test(text)) fields = text.split(",").length;
    if (!/^\s*Dialogue\s*:/i.test(text)) continue;
    const head = text.split(",", fields);
    if (head.length < fields)
      throw broken(`line ${at + 1} has ${head.length} of the ${fields} fields of a dialogue.`);
    const before = fields > 1 ? head.slice(0, -1).join(",").length : text.indexOf(":");
    cues.push(linesIn(source, { start: start + before + 1, end }));
  }
  if (source.trim() && !hasEvents)
    throw broken("it has no [Events] section, where ASS and SSA keep their text.");

  const { passages, reorder } = readCues(source, cues.flat(), TEXT);
  return {
    source,
    passages,
    revise: (outcome) => [
      ...reorder(outcome),
      ...(outcome.to ? turnHeader(source, /^Language: *([\w-]+)/m, outcome.to) : []),
    ],
  };
}
