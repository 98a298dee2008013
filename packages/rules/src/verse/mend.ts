import { contractionOf } from "./contractions.ts";
import type { Word } from "./half-lines.ts";

export const CONSONANT = "[бвгғджзйкқлмнпрстфхҳчҷш]";
const BARE_I = new RegExp(`(?<=..${CONSONANT})(?<!й)и$`);
const BARE_COPULA = new RegExp(`(?<=${CONSONANT})ст(?=у?$)`);
const SILENT_VAV = /(?<=х) в (?=а)|(?<=[ую]) в$/;

/** A reading of a word, without the slips that engines make in verse and that no edition would print. */
export function mended(text: string, { farsi }: Word): string {
  if (text.toLowerCase() === "з") return "зи";
  if (farsi === "است" && text === "асти") return "аст";
  const plain = contractionOf(farsi) ?? text.replace(SILENT_VAV, "").replace(/(?:йв?у|юву)$/, "ю");
  return /[^اوهی\u200c]ی$/.test(farsi) ? plain.replace(BARE_I, "е") : plain.replace(BARE_COPULA, " аст");
}
