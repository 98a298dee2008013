import { type Language, toSegment } from "@dabira/core/internal";

/** Schoolbook Tajik writes no ъ at a word's start or between vowels, but for these few stems. */
const SURPLUS_AYN = /(?<!\p{L})ъ(\p{L})|(?<=[аеёиоуӯэюя])(?!(?<=фа)ъол|(?<=та)ъи[нд])ъ(?=[аеиӣоуӯ])/giu;

/** Editions of verse show the و that is written and not said: х(в)аш. */
const SILENT_WAW = "(в)";
/** No word ends in a consonant and й. Scanned books have it for ӣ. */
const MISREAD_YEH = /(?<=[бвгғджзкқлмнпрстфхҳчҷш])й(?!\p{L})/gu;

/** Some sources join these with a half-space. They are words of their own. */
const JOINED_WORD =
  /(?<!م[یي])\u200c(?=(?:را|است|(?:بود|شد|کرد)(?:ند)?|(?:باش|شو|کن|خواه)ن?د)(?![\p{L}\u200c])|(?:شده|کرده|بوده|ن?می)\u200c)|(?<=(?<!\p{L})(?:آن|این))(?=را(?!\p{L}))/gu;
/** The ezafe after ه is a matter of house style, which is applied after the tagger. */
const WRITTEN_EZAFE = /(?<=ه)\u200cی(?!\p{L})/gu;

function dropAyn(ayn: string, next: string | undefined): string {
  const letter = next === "е" ? "э" : (next ?? "");
  return ayn.startsWith("Ъ") ? letter.toUpperCase() : letter;
}

/** A text as a tagger should learn to write it: a segment in the standard spelling, whatever its source does. */
export function standardize(text: string, language: Language): string {
  return language === "tg"
    ? toSegment(text.replaceAll(SILENT_WAW, ""), "tg")
        .text.replace(SURPLUS_AYN, dropAyn)
        .replace(MISREAD_YEH, "ӣ")
    : toSegment(text.replace(JOINED_WORD, " "), "fa").text.replace(WRITTEN_EZAFE, "");
}
