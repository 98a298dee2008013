import type { Edit, Language } from "@dabira/core/internal";
import { DIRECTION } from "../../text/scripts.ts";

const DIRECTION_IN = /(?<![\w-])direction\s*:\s*(ltr|rtl)\b/di;
const ALIGNMENT_IN = /(?<![\w-])text-align\s*:\s*(left|right)\b/di;
const START: Readonly<Record<Language, string>> = { fa: "right", tg: "left" };

/** A rule of a style sheet that is for the whole page or its paragraphs, among whatever else. */
const PAGE_RULE = /(?:^|[{},;/])\s*(?:html|body|:root|\*|p)\s*(?:,[^{}]{0,1000})?\{([^{}]*)/dgi;

/** The direction that a list of declarations sets. It overrules `dir`. */
export const directionIn = (style: string): string | undefined =>
  DIRECTION_IN.exec(style)?.[1]?.toLowerCase();

/** Turns the direction in declarations that start at `offset`, and an alignment that went with it. */
export function turnDeclarations(style: string, offset: number, to: Language): Edit[] {
  if ((directionIn(style) ?? DIRECTION[to]) === DIRECTION[to]) return [];
  const set = (pattern: RegExp, text: string): Edit[] => {
    const range = pattern.exec(style)?.indices?.[1];
    return range ? [{ start: offset + range[0], end: offset + range[1], text }] : [];
  };
  return [...set(DIRECTION_IN, DIRECTION[to]), ...set(ALIGNMENT_IN, START[to])];
}

/** Turns a style sheet's rules for the whole page. Other rules may be for code or quotations, which did not change. */
export function turnStyleSheet(sheet: string, offset: number, to: Language): Edit[] {
  return [...sheet.matchAll(PAGE_RULE)].flatMap((rule) =>
    turnDeclarations(rule[1]!, offset + rule.indices![1]![0], to),
  );
}
