import type { Language } from "@dabira/core";
import { lettersOf } from "@dabira/rules/internal";

/**
 * The letters of both scripts for each consonant. V, y and the glottal stop are left out, since Farsi writes
 * vowels with the same letters.
 */
const CONSONANTS = {
  b: "бب",
  p: "пپ",
  t: "тتط",
  s: "сцسصث",
  j: "ҷج",
  c: "чچ",
  h: "ҳهحة",
  x: "хخ",
  d: "дد",
  z: "зزذضظ",
  r: "рر",
  ž: "жژ",
  š: "шщش",
  ğ: "ғغ",
  f: "фف",
  q: "қق",
  k: "кک",
  g: "гگ",
  l: "лل",
  m: "мم",
  n: "нن",
};

const SOUND_OF = new Map(
  Object.entries(CONSONANTS).flatMap(([sound, letters]) =>
    [...letters].map((letter) => [letter, sound] as const),
  ),
);

/**
 * A text's consonants, in letters that are the same for both scripts. A doubled consonant counts once, as Farsi
 * writes it, and an h that ends a word not at all, since in Farsi it is often a vowel.
 *
 * @example
 * skeletonOf("Ба номи Худо", "tg"); // "bnmxd"
 * skeletonOf("به نام خدا", "fa"); // "bnmxd"
 */
export function skeletonOf(text: string, language: Language): string {
  const letters = lettersOf(text.replaceAll("ه\u200c", "ه "), language);
  const sounds: string[] = [];
  for (let at = 0; at < letters.length; at++) {
    const sound = SOUND_OF.get(letters[at]!);
    if (sound && sound !== sounds.at(-1) && (sound !== "h" || (letters[at + 1] ?? " ") !== " "))
      sounds.push(sound);
  }
  return sounds.join("");
}
