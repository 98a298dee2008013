import { type Language, SCRIPT_LETTERS } from "@dabira/core/internal";

/** A letter of each language's script. */
export const LETTER: Readonly<Record<Language, RegExp>> = {
  fa: new RegExp(`[${SCRIPT_LETTERS.fa}]`),
  tg: new RegExp(`[${SCRIPT_LETTERS.tg}]`),
};

export const DIRECTION: Readonly<Record<Language, string>> = { fa: "rtl", tg: "ltr" };

/** The language that a tag such as `tg-Cyrl-TJ` or `prs` names, if it is one of the two. */
export function languageOfTag(tag: string | undefined): Language | undefined {
  if (/^\s*(?:tg|tgk|tj)(?![a-z])/i.test(tag ?? "")) return "tg";
  return /^\s*(?:fa|fas|per|pes|prs)(?![a-z])/i.test(tag ?? "") ? "fa" : undefined;
}

/** Whether a text with no letter, such as 1 200 000, would have its groups of digits reversed from right to left. */
export const isSpacedFigure = (text: string): boolean => /\d\)? +\(?\d/.test(text) && !/\p{L}/u.test(text);
