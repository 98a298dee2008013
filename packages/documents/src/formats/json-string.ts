import { LITERAL, REFERENCE, TEMPLATE_TAG } from "@dabira/core/internal";
import type { Syntax } from "../text/syntax.ts";

// Core masks all syntax. These are also kept from a caller's own converter, and from the texts that a review lists.
const CODED = new RegExp(`(?:\\\\u[\\da-fA-F]{4}){1,100}|\\\\[^u]|${TEMPLATE_TAG}|${REFERENCE}`, "g");

function decode(match: string): string {
  // The last is for the escapes that YAML adds.
  return /^\\[u"\\/bfnrt]/.test(match) ? JSON.parse(`"${match}"`) : LITERAL;
}

const escapeText = (text: string): string => JSON.stringify(text).slice(1, -1);

const escapeToAscii = (text: string): string =>
  escapeText(text).replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** The inside of a JSON string. A file that is all ASCII stays so. */
export const jsonSyntax = (isAscii: boolean): Syntax => ({
  coded: CODED,
  decode,
  escape: isAscii ? escapeToAscii : escapeText,
});
