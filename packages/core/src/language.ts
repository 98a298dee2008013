import * as v from "valibot";
import { checkOption } from "./options/check.ts";
import { mustBe, type Rule } from "./options/rules.ts";

/** `fa` is Farsi, in Perso-Arabic; `tg` is Tajik, in Cyrillic. */
export type Language = "fa" | "tg";

const MEANT = new Map([
  ...["tg", "tj", "tjk", "tgk", "tajik", "tajiki", "cyrillic"].map((name) => [name, "tg"] as const),
  ...["fa", "ir", "fas", "per", "prs", "farsi", "persian", "dari"].map((name) => [name, "fa"] as const),
]);

/** The rule for an option that names a language. It says what a near miss probably meant. */
export const LANGUAGE: Rule<Language> = v.picklist(["fa", "tg"], (issue) => {
  const meant = typeof issue.input === "string" && MEANT.get(issue.input.toLowerCase().split(/[-_]/)[0]!);
  return mustBe('"fa" (Farsi) or "tg" (Tajik)', meant ? `Did you mean "${meant}"?` : "")(issue);
});

export const checkLanguage = (value: unknown, name: string): Language => checkOption(value, name, LANGUAGE);

export function otherLanguage(language: Language): Language {
  return language === "fa" ? "tg" : "fa";
}
