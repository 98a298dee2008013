import { type Edit, type Language, SCRIPT_LETTERS } from "@dabira/core/internal";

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

const REGION: Readonly<Record<Language, string>> = { fa: "IR", tg: "TJ" };

/** The tag of `to`, written as `tag` is: `tg_TJ` becomes `fa_IR`, and `tg` becomes `fa`. */
export function turnTag(tag: string, to: Language): string {
  const separator = /([-_])[a-z]{2}(?![a-z])/i.exec(tag)?.[1];
  return separator ? `${to}${separator}${REGION[to]}` : to;
}

/** Changes the tag that starts at `start`, if it names the language that was converted. */
export function turnTagAt(start: number, tag: string, to: Language): Edit[] {
  return (languageOfTag(tag) ?? to) === to
    ? []
    : [{ start, end: start + tag.length, text: turnTag(tag, to) }];
}

/** The same for the tag that `pattern` finds as its last group, at the end of its match. */
export function turnHeader(source: string, pattern: RegExp, to: Language, offset = 0): Edit[] {
  const match = pattern.exec(source);
  return match ? turnTagAt(offset + match.index + match[0].length - match[1]!.length, match[1]!, to) : [];
}
