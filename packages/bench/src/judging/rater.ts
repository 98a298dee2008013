import { DabiraError, normalize } from "@dabira/core";

export const MAX_NAME = 60;

/** What people type or leave out at will: vowel marks, half-spaces, and spaces within a Persian name. */
const OPTIONAL = /[\p{Cf}\u064b-\u0652\u0654]/gu;
const PERSIAN_SPACE = /(?<=\p{Script=Arabic}) +(?=\p{Script=Arabic})/gu;

/** The same for each way of typing a name, so that علی‌رضا, علی رضا and علیرضا are one person. */
export const raterKey = (name: string): string =>
  name.replace(OPTIONAL, "").replace(PERSIAN_SPACE, "").trim();

/** A rater's name as it is stored: in lower case, and in standard letters. */
export function raterName(typed: unknown): string {
  if (typeof typed === "string" && typed.length <= MAX_NAME) {
    const name = normalize(typed.normalize("NFKC"), { language: "fa" })
      .toLowerCase()
      .trim()
      .replace(/\s+/g, " ");
    if (raterKey(name)) return name;
  }
  throw new DabiraError("INVALID_INPUT", `A rater needs a name of 1 to ${MAX_NAME} characters.`);
}
