import { contractionOf } from "./contractions.ts";
import type { Word } from "./half-lines.ts";
import { rememberPairs } from "./remembered.ts";
import { inVocabulary } from "./vocabulary.ts";

export const CONSONANT = "[бвгғджзйкқлмнпрстфхҳчҷш]";
const BARE_I = new RegExp(`(?<=..${CONSONANT})(?<!й)и$`);
/** The copula after a consonant, which editions write apart. Farsi has no letter for its vowel. */
const JOINED_COPULA = new RegExp(`(?<=[аеёиоуӯэюя]${CONSONANT}+)[аи]?ст(?=у?$)`);
/** Words whose own end looks like the copula, and participles, which keep it: шикаст, рафтаст. */
const OWN_END =
  /(?:[бдмт]|ши?к|ни?ш|па?йв|гу?с|(?:^би|^на|во|бар|па?)р|(?:^би|^на|бар)[ҷх]|ёр|^ал)аст|(?:^(?:би|на|ме)*(?:д|тав|тв)он|о|и?р|гс)ист/i;
/** "And" with a glide that no vowel calls for, or written twice. */
const DOUBLED_AND = new RegExp(`(?<=${CONSONANT})(?:ву|у(?: ва|в?у))$`);
/** Where an engine has joined a contraction to the word before it, or hung a whole word on with a hyphen. */
const FALSE_JOINT = new RegExp(`(?<=.${CONSONANT})(?=[вкз]-[аиоӯ])|(?<=..)-(?=(?:бар|дар|ку)$)`);
/** A pronoun that has lost its vowel: ҷон-ш. */
const BARE_PRONOUN = /(?<=[оуӯ]н)(?=(?:ш|т|шон)$)/;

const withoutSlips = rememberPairs((text, farsi) => {
  let plain = text
    .replace(/(?<=х) в (?=а)/, "")
    .replace(/[йю]в?у$/, "ю")
    .replace(/^([кзв])(?: |и-)(?=[аиоуӯэ])/i, "$1-")
    .replace(BARE_PRONOUN, "-");
  if (/[^و] و$/.test(farsi)) plain = plain.replace(DOUBLED_AND, "у");
  if (farsi.endsWith("ع و")) plain = plain.replace(/(?<=[аеоуӯ])в?у$/, "ъу");
  if (farsi.includes(" ")) plain = plain.replace(FALSE_JOINT, " ");
  // Old printers wrote خانه‌ای as خانه‌ئی or خانه‌یی.
  if (/ه\u200c[ئی]ی$/.test(farsi)) return plain.replace(/(?:аи|[аи]ҳи?е)$/, "ае");
  if (/..ها[متش]$/.test(farsi)) return plain.replace(/(?:ҳоя|аа)(?=[мтш]$)/, "ҳо");
  if (/[^اوهی\u200c]ی$/.test(farsi)) return plain.replace(BARE_I, "е");
  const hasCopula = /[^اوهی\u200c ]\u200c?ست(?: و)?$/.test(farsi) && !OWN_END.test(plain);
  return hasCopula ? plain.replace(JOINED_COPULA, " аст") : plain;
});

/** A reading of a word, without the slips that engines make in verse and that no edition would print. */
export function mended(text: string, word: Word): string {
  const { farsi } = word;
  if (farsi === "ز" || farsi === "زِ") return "зи";
  if (farsi === "است" && text === "асти") return "аст";
  return contractionOf(word.letters) ?? inVocabulary(withoutSlips(text, farsi), word);
}
