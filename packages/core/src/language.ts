import { describe } from "./checks.ts";
import { DabiraError } from "./errors.ts";

/** `fa` is Farsi, in Perso-Arabic; `tg` is Tajik, in Cyrillic. */
export type Language = "fa" | "tg";

const MEANT = new Map([
  ...["tg", "tj", "tjk", "tgk", "tajik", "tajiki", "cyrillic"].map((name) => [name, "tg"] as const),
  ...["fa", "ir", "fas", "per", "prs", "farsi", "persian", "dari"].map((name) => [name, "fa"] as const),
]);

/** Checks the value of the option `name`, and says what a near miss probably meant. */
export function checkLanguage(value: unknown, name: string): Language {
  if (value === "fa" || value === "tg") return value;
  const meant = typeof value === "string" && MEANT.get(value.toLowerCase().split(/[-_]/)[0]!);
  throw new DabiraError(
    "INVALID_OPTION",
    `"${name}" must be "fa" (Farsi) or "tg" (Tajik), not ${describe(value)}.${meant ? ` Did you mean "${meant}"?` : ""}`,
  );
}

export function otherLanguage(language: Language): Language {
  return language === "fa" ? "tg" : "fa";
}
