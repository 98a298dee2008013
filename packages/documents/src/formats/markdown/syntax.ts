import { LITERAL } from "@dabira/core/internal";
import { decodeHTMLStrict } from "entities/decode";
import { ENTITY } from "../../markup/text.ts";
import type { Piece } from "../../text/passage.ts";
import type { Syntax } from "../../text/syntax.ts";

/** A wrapped line, with the marks of the quotes that it is in. Two spaces before it make it a line break. */
const LINE_END = /(?<![ \t])[ \t]*(?:\r\n?|\n)[ \t>]*/.source;

export const MARKDOWN: Syntax = {
  coded: new RegExp(`\\\\[!-/:-@[-\`{-~]|\\\\?${LINE_END}|${ENTITY}`, "g"),
  decode(match) {
    if (match[0] === "&") return decodeHTMLStrict(match);
    if (/^\\[\r\n]|^ {2}/.test(match)) return "\n";
    return match[0] === "\\" ? match.slice(1) : " ";
  },
  escape: (text) => text.replace(/[\\`*_[\]<>&|~$]/g, "\\$&").replace(/[\r\n]/g, " "),
};

/** The title of a link, in whichever of its three kinds of quotes. */
export const TITLE: Syntax = {
  ...MARKDOWN,
  escape: (text) => MARKDOWN.escape(text).replace(/["'()]/g, "\\$&"),
};

/** Finds the mark by which a line would open a list, a heading or a rule. */
const OPENS_BLOCK = /(?<=^\d{1,9})[.)](?=\s|$)|^[-+](?=[\s-]|$)|^[#=]/;

/** Keeps a line from becoming a block of another kind, as "۱. " would once its digit is ASCII. */
export function guardLineStart(piece: Piece): void {
  if (piece.written === undefined || piece.text === LITERAL || OPENS_BLOCK.test(piece.text)) return;
  piece.written = piece.written.replace(OPENS_BLOCK, "\\$&");
}
