import type { Language } from "@dabira/core";
import { type Attributes, attributesOf, type Properties } from "./properties.ts";

/** The old fonts draw Tajik letters in the places of Serbian and Ukrainian ones, and lack the real ones. */
const OLD_TAJIK = /[ _-]+(?:tj|taj|tajik|tojik)\b.*$/i;
const OLD_TAJIK_ONLY = /^(?:tj|taj|tajik|tojik)[ _-]/i;

/** Fonts made for Farsi alone. They have no Cyrillic, and many draw Persian digits for ASCII ones. */
const FARSI_ONLY =
  /^(?:b |2 |ir|a |w_|xb )|nazanin|lotus|mitra|titr|yagut|yekan|^zar$|vazir|nastaliq|naskh|arabic|majalla/i;

const PLAIN_FONT = "Times New Roman";

/** The font in which the converted text can be drawn: the same one if it serves, or the one that it was made from. */
function fontFor(font: string, language: Language): string {
  if (OLD_TAJIK_ONLY.test(font) || (language === "tg" && FARSI_ONLY.test(font))) return PLAIN_FONT;
  const base = font.replace(OLD_TAJIK, "");
  return base === font ||
    /^(?:times new roman|arial|courier new|palatino linotype|tahoma|calibri|cambria)$/i.test(base)
    ? base
    : PLAIN_FONT;
}

/** Replaces the fonts of a run that could not draw text in this language. `inherited` is what its styles say. */
export function replaceFonts(run: Properties, inherited: Attributes, language: Language): void {
  const own = attributesOf(run.get("w:rFonts"));
  const fonts = { ...own };
  for (const slot of language === "fa" ? ["w:ascii", "w:hAnsi", "w:cs"] : ["w:ascii", "w:hAnsi"]) {
    const font = own[slot] ?? inherited[slot];
    if (font !== undefined && fontFor(font, language) !== font) fonts[slot] = fontFor(font, language);
  }
  if (language === "tg" && fonts["w:hint"] === "cs") fonts["w:hint"] = undefined;
  if (Object.keys(fonts).length > 0) run.set("w:rFonts", fonts);
}
